import { countOf } from '@champion/shared/text'
import { Download, Play, Send } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useOfflineCopy } from '../../api/offline-copy.ts'
import type { Query } from '../../api/query-state.tsx'
import { useIsPlayer } from '../../api/session.ts'
import { STORAGE_FAILED } from '../../api/storage.ts'
import { type Inputs, type Outputs, trpc } from '../../api/trpc.ts'
import { ListItem, Meter } from '../../ui/data.tsx'
import { DialogButton } from '../../ui/dialog-button.tsx'
import { TextArea } from '../../ui/fields.tsx'
import { type FieldReader, Form } from '../../ui/form.tsx'
import { Tile } from '../../ui/tile.tsx'
import { toast } from '../../ui/toast.tsx'
import { listHandedIn, listSittings, queueFlag, wasFlagged } from './papers-on-phone.ts'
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

/** It waits for the network, as a paper may be read without one. */
export function FlagButton(question: { attemptId: string; position: number }): ReactNode {
  const [, setSent] = useState<Inputs['papers']['flag']>()
  if (wasFlagged(question))
    return <small>Question signalée. La réponse arrivera dans vos messages.</small>
  function send(read: FieldReader): void {
    const flag = { ...question, comment: read('comment').trim() || 'Sans commentaire' }
    if (!queueFlag(flag)) toast(STORAGE_FAILED)
    setSent(flag)
  }
  return (
    <DialogButton
      label="Signaler une erreur"
      title={`Signaler la question ${question.position}`}
      look="plain"
      small
    >
      {() => (
        <Form submitLabel="Envoyer le signalement" onSubmit={send}>
          <TextArea label={'Qu’est-ce qui ne va pas\u00a0?'} name="comment" maxLength={500} />
        </Form>
      )}
    </DialogButton>
  )
}
