import { POOL_NAMES } from '@champion/shared/pool-names'
import { countOf } from '@champion/shared/text'
import { formatDateTime } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { api, trpc } from '../../api/trpc.ts'
import { Notice } from '../../ui/feedback.tsx'
import { Actions, Card } from '../../ui/layout.tsx'
import { Link } from '../../ui/navigation.tsx'
import { useIsOwner, useWorkload } from './use-workload.ts'

function StarterBankWarning({ isHeld }: { isHeld: boolean }): ReactNode {
  const isOwner = useIsOwner()
  return (
    <Card>
      <Notice tone="warn">
        Les questions de départ sont rédigées par un modèle d’IA et publiques : tout le monde peut
        en lire les réponses. Pour de vrais gains, utilisez vos propres questions.
        {isHeld && (
          <strong>
            {' '}
            En attendant votre choix, les parties à gains et les inscriptions au concours sont en
            pause.
          </strong>
        )}
      </Notice>
      <Actions>
        <FormButton
          label="Les passer à l’entraînement"
          submitLabel="Confirmer"
          done="Questions déplacées"
          send={() => api.admin.questions.moveStarterToPractice.mutate()}
        >
          <p>
            Les parties à gains et le concours n’utiliseront plus que vos propres questions :
            importez-les d’abord.
          </p>
        </FormButton>
        {isHeld && isOwner && (
          <FormButton
            label="Accepter le risque"
            look="danger"
            submitLabel="J’accepte le risque"
            done="Jeux à gains ouverts"
            send={() => api.admin.settings.update.mutate({ starterRiskAccepted: true })}
          >
            <p>
              Un joueur qui connaît ces questions peut gagner à chaque partie, dans la limite de
              votre budget quotidien, et à chaque concours.
            </p>
          </FormButton>
        )}
      </Actions>
    </Card>
  )
}

export function Warnings(): ReactNode {
  const { data } = trpc.admin.dashboard.warnings.useQuery()
  const { failedMessages = 0 } = useWorkload() ?? {}
  const isOwner = useIsOwner()
  if (!data) return null
  return (
    <>
      {isOwner && failedMessages > 0 && (
        <Notice tone="warn">
          {countOf(failedMessages, 'message n’a pas pu partir', 'messages n’ont pas pu partir')}.{' '}
          <Link to="/admin/envois">Voir pourquoi</Link>
        </Notice>
      )}
      {isOwner && data.prizesPaused && (
        <Notice tone="warn">
          Les parties à gains sont en pause. <Link to="/admin/reglages">Ouvrir les réglages</Link>
        </Notice>
      )}
      {isOwner && data.phoneSilentSince && (
        <Notice tone="warn">
          Le téléphone n’a rien transféré depuis le {formatDateTime(data.phoneSilentSince)}.{' '}
          <Link to="/admin/sms">Ouvrir les SMS</Link>
        </Notice>
      )}
      {data.pools
        .filter(({ isLow }) => isLow)
        .map(({ pool, available }) => (
          <Notice key={pool} tone="warn">
            La réserve « {POOL_NAMES[pool]} » s’épuise : {countOf(available, 'question')}.{' '}
            <Link to="/admin/questions/import">En importer</Link>
          </Notice>
        ))}
      {data.usesStarterBank && <StarterBankWarning isHeld={data.isHeldForStarterBank} />}
    </>
  )
}
