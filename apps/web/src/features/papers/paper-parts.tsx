import { countOf } from '@champion/shared/text'
import { Download, Play, Send } from 'lucide-react'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { useOfflineCopy } from '../../api/offline-copy.ts'
import type { Query } from '../../api/query-state.tsx'
import { useIsPlayer } from '../../api/session.ts'
import { api, type Outputs, trpc } from '../../api/trpc.ts'
import { ListItem, Meter } from '../../ui/data.tsx'
import { TextArea } from '../../ui/fields.tsx'
import { Tile } from '../../ui/tile.tsx'
import { listHandedIn, listSittings } from './papers-on-phone.ts'
import styles from './papers.module.css'
export type ListedPaper = Outputs['papers']['list']['items'][number]

export const usePapers = (): Query<Outputs['papers']['list']> =>
  useOfflineCopy('papers', trpc.papers.list.useQuery())

export const chapterPath = ({ category, chapter }: { category: string; chapter: string }): string =>
  `/chapitre/${encodeURIComponent(category)}/${encodeURIComponent(chapter)}`

export function PaperOrigin({ isModelWritten }: { isModelWritten: boolean }): ReactNode {
  return (
    <small>
      {isModelWritten
        ? 'Épreuve blanche rédigée par un modèle d’intelligence artificielle. Elle n’est pas officielle, et peut contenir des erreurs : signalez-les.'
        : 'Épreuve blanche, non officielle.'}
    </small>
  )
}

export function ScoreRow({
  label,
  detail,
  right,
  total,
}: {
  label: ReactNode
  detail?: ReactNode
  right: number
  total: number
}): ReactNode {
  return (
    <ListItem>
      <div className={styles.score}>
        <strong>{label}</strong>
        {total > 0 && <strong>{`${right}/${total}`}</strong>}
      </div>
      <Meter label="Bonnes réponses" value={right} max={total || 1} />
      {detail}
    </ListItem>
  )
}

/** What this phone holds: papers begun, downloaded, or waiting to be sent. */
export function PapersOnPhone(): ReactNode {
  if (!useIsPlayer()) return null
  return (
    <>
      {listSittings().map(({ attemptId, title, hasBegun, choices }) => (
        <Tile
          key={attemptId}
          to={`/copie/${attemptId}`}
          icon={hasBegun ? Play : Download}
          tone="good"
          title={title}
          text={
            hasBegun
              ? `À reprendre : ${countOf(choices.filter((choice) => choice !== null).length, 'réponse')} sur ${choices.length}`
              : 'Téléchargée, pas encore commencée'
          }
        />
      ))}
      {listHandedIn().map(({ attemptId, title }) => (
        <Tile
          key={attemptId}
          to={`/copie/${attemptId}`}
          icon={Send}
          tone="warn"
          title={title}
          text="Copie rendue, en attente d’envoi"
        />
      ))}
    </>
  )
}

export function FlagButton({
  attemptId,
  position,
}: {
  attemptId: string
  position: number
}): ReactNode {
  return (
    <FormButton
      label="Signaler une erreur"
      title={`Signaler la question ${position}`}
      look="plain"
      submitLabel="Envoyer le signalement"
      done="Signalement envoyé"
      draft={`flag:${attemptId}:${position}`}
      send={(read) => api.papers.flag.mutate({ attemptId, position, comment: read('comment') })}
    >
      <TextArea
        label={'Qu’est-ce qui ne va pas\u00a0?'}
        name="comment"
        maxLength={500}
        hint="La réponse arrivera dans vos messages."
      />
    </FormButton>
  )
}
