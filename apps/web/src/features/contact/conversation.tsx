import { MESSAGE_PROMISE_MS } from '@champion/shared/promises'
import { HOUR } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { formState, isTransient } from '../../api/errors.ts'
import { QueryState } from '../../api/query-state.tsx'
import { requestKeyOf } from '../../api/request-key.ts'
import { trpc } from '../../api/trpc.ts'
import { Bubbles } from '../../ui/bubbles.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { TextArea } from '../../ui/fields.tsx'
import { type FieldReader, Form } from '../../ui/form.tsx'
import { Card } from '../../ui/layout.tsx'
import { Link } from '../../ui/navigation.tsx'

export function Conversation({ id, ticket }: { id: string; ticket?: string }): ReactNode {
  const query = trpc.contact.thread.useQuery({ id, ticket }, { refetchInterval: 30_000 })
  const reply = trpc.contact.reply.useMutation()
  function send(read: FieldReader, form: HTMLFormElement): void {
    const requestId = requestKeyOf('contact.reply', id)
    reply.mutate({ id, ticket, requestId, text: read('text') }, { onSuccess: () => form.reset() })
  }
  if (query.error && !isTransient(query.error)) {
    return (
      <Notice tone="warn">
        Cette conversation est celle d’un autre compte, ou son lien a expiré.{' '}
        <Link to="/contact">Écrivez-nous de nouveau</Link>.
      </Notice>
    )
  }
  return (
    <QueryState query={query}>
      {({ about, message, createdAt, replies }) => (
        <Card>
          {about && <Notice>{about}.</Notice>}
          <Bubbles
            bubbles={[
              { author: 'Vous', text: message, createdAt, isMine: true },
              ...replies.map((line) => ({
                ...line,
                author: line.isFromTeam ? 'Champion Quiz' : 'Vous',
                isMine: !line.isFromTeam,
              })),
            ]}
          />
          {!replies[replies.length - 1]?.isFromTeam && (
            <small>
              Votre message est bien arrivé. Nous répondons sous {MESSAGE_PROMISE_MS / HOUR} heures.
            </small>
          )}
          <Form
            {...formState(reply)}
            submitLabel="Envoyer"
            busyLabel="Envoi en cours..."
            onSubmit={send}
          >
            <TextArea label="Votre message" name="text" maxLength={3000} />
          </Form>
        </Card>
      )}
    </QueryState>
  )
}
