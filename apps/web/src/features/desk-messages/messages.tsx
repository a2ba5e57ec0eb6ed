import { MESSAGE_PROMISE_MS } from '@champion/shared/promises'
import { type ReactNode, useState } from 'react'
import { ActionForm } from '../../api/form-button.tsx'
import { requestKeyOf } from '../../api/request-key.ts'
import { api, type Outputs, trpc } from '../../api/trpc.ts'
import { Bubbles } from '../../ui/bubbles.tsx'
import { DialogButton } from '../../ui/dialog-button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { TextArea } from '../../ui/fields.tsx'
import { Actions, Card, Page, Row } from '../../ui/layout.tsx'
import { Link } from '../../ui/navigation.tsx'
import { ActionButton } from '../desk/action-button.tsx'
import { Age } from '../desk/age.tsx'
import { PlayerLink } from '../desk/player-link.tsx'
import { LIVE, Queue, useQueueView } from '../desk/queue.tsx'

type Thread = Outputs['admin']['messages']['list'][number]

function ThreadCard({ thread }: { thread: Thread }): ReactNode {
  const { id, userId, name, email, message, about, replies, handledAt, createdAt } = thread
  const seen = replies.length
  return (
    <Card>
      <Row spread>
        {userId ? <PlayerLink id={userId} name={name} /> : <strong>{name}</strong>}
        {!handledAt && (
          <Age since={thread.reopenedAt ?? createdAt} promiseMs={MESSAGE_PROMISE_MS} />
        )}
      </Row>
      {email && <small>{email}</small>}
      {about && (
        <Notice>
          {about}.{' '}
          <Link to={thread.depositId ? '/admin/depots' : '/admin/retraits'}>Ouvrir la liste</Link>
        </Notice>
      )}
      <Bubbles
        bubbles={[
          { author: name, text: message, createdAt, isMine: false },
          ...replies.map((reply) => ({
            ...reply,
            author: reply.adminName ?? name,
            isMine: reply.isFromTeam,
          })),
        ]}
      />
      <Actions>
        <AnswerButton id={id} name={name} seen={seen} />
        {!handledAt && (
          <ActionButton
            label="Marquer traité"
            done="Message traité"
            send={() => api.admin.messages.markHandled.mutate({ id, seen })}
          />
        )}
      </Actions>
    </Card>
  )
}

interface AnswerProps {
  id: string
  name: string
  seen: number
}

function AnswerForm({ id, seen, onDone }: AnswerProps & { onDone: () => void }): ReactNode {
  // What arrives behind the dialog has not been read.
  const [seenOnOpening] = useState(seen)
  return (
    <ActionForm
      submitLabel="Envoyer la réponse"
      done="Réponse envoyée"
      draft={`answer:${id}`}
      onDone={onDone}
      send={(read) =>
        api.admin.messages.answer.mutate({
          id,
          seen: seenOnOpening,
          requestId: requestKeyOf('admin.messages.answer', id),
          text: read('text'),
        })
      }
    >
      <TextArea
        label="Votre réponse"
        name="text"
        rows={6}
        maxLength={3000}
        hint="Elle est signée « Champion Quiz »."
      />
    </ActionForm>
  )
}

function AnswerButton(props: AnswerProps): ReactNode {
  return (
    <DialogButton label="Répondre" title={`Répondre à ${props.name}`} small>
      {(close) => <AnswerForm {...props} onDone={close} />}
    </DialogButton>
  )
}

export function Messages(): ReactNode {
  const [view, tabs] = useQueueView()
  return (
    <Page title="Messages">
      {tabs}
      <Queue query={trpc.admin.messages.list.useQuery({ view }, LIVE)}>
        {(thread) => <ThreadCard key={thread.id} thread={thread} />}
      </Queue>
    </Page>
  )
}
