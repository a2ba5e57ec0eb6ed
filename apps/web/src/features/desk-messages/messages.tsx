import { MESSAGE_PROMISE_MS } from '@champion/shared/promises'
import type { ReactNode } from 'react'
import { api, trpc } from '../../api/trpc.ts'
import { Card, Page, Row } from '../../ui/layout.tsx'
import { TypedText } from '../../ui/prose.tsx'
import { ActionButton } from '../desk/action-button.tsx'
import { Age } from '../desk/age.tsx'
import { PlayerLink } from '../desk/player-link.tsx'
import { LIVE, Queue, useQueueView } from '../desk/queue.tsx'

export function Messages(): ReactNode {
  const [view, tabs] = useQueueView()
  return (
    <Page title="Messages">
      {tabs}
      <Queue query={trpc.admin.messages.list.useQuery({ view }, LIVE)}>
        {({ id, userId, name, email, message, handledAt, createdAt }) => (
          <Card key={id}>
            <Row spread>
              {userId ? <PlayerLink id={userId} name={name} /> : <strong>{name}</strong>}
              {!handledAt && <Age since={createdAt} promiseMs={MESSAGE_PROMISE_MS} />}
            </Row>
            <TypedText>{message}</TypedText>
            <a href={`mailto:${email}`}>Répondre à {email}</a>
            {!handledAt && (
              <ActionButton
                label="Marquer traité"
                done="Message traité"
                send={() => api.admin.messages.markHandled.mutate({ id })}
              />
            )}
          </Card>
        )}
      </Queue>
    </Page>
  )
}
