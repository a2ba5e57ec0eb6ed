import { formatCdf } from '@champion/shared/money'
import type { ReactNode } from 'react'
import { Link, useNavigate } from 'react-router'
import { toastError } from '../../api/errors.ts'
import { FormButton } from '../../api/form-button.tsx'
import { endSession } from '../../api/session.ts'
import type { Me } from '../../api/site.ts'
import { api, trpc } from '../../api/trpc.ts'
import { useHost } from '../../host/use-host.ts'
import { PasswordInput, SecurityCodeInput } from '../../ui/account-fields.tsx'
import { Button } from '../../ui/button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Checkbox } from '../../ui/fields.tsx'
import { Card } from '../../ui/layout.tsx'

function DeleteButton({ me }: { me: Me }): ReactNode {
  const navigate = useNavigate()
  const balance = trpc.wallet.summary.useQuery().data?.balance ?? 0

  function leave(): void {
    endSession()
    void navigate('/')
  }

  return (
    <FormButton
      label="Supprimer mon compte"
      look="danger"
      submitLabel="Supprimer définitivement"
      done="Votre compte est supprimé"
      onDone={leave}
      send={(read) =>
        api.privacy.deleteAccount.mutate({
          password: read('password') || undefined,
          securityCode: read('securityCode') || undefined,
          giveUp: read('giveUp') ? balance : undefined,
        })
      }
    >
      <p>
        Vos informations personnelles seront effacées et vous perdrez l’accès à vos achats. C’est
        définitif.
      </p>
      {balance > 0 && (
        <>
          <Notice tone="warn">
            Il vous reste {formatCdf(balance)}.{' '}
            <Link to="/withdrawal?cloture">Retirez d’abord ce solde</Link>, sans minimum.
          </Notice>
          <Checkbox name="giveUp" required label={`Je renonce à mes ${formatCdf(balance)}`} />
        </>
      )}
      {me.email && <PasswordInput />}
      {me.hasSecurityCode && (balance > 0 || !me.email) && <SecurityCodeInput />}
    </FormButton>
  )
}

export function DataCard({ me }: { me: Me }): ReactNode {
  const host = useHost()
  const link = trpc.privacy.exportLink.useMutation({
    onSuccess: ({ path, fileName }) => host.download(path, fileName),
    onError: (error) => toastError(error),
  })
  return (
    <Card title="Mes données">
      <Button look="soft" small disabled={link.isPending} onClick={() => link.mutate()}>
        Télécharger mes données
      </Button>
      {!me.isAdmin && <DeleteButton me={me} />}
    </Card>
  )
}
