import { formatDateTime } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { api, trpc } from '../../api/trpc.ts'
import { ActionButton } from '../../features/desk/action-button.tsx'
import { Queue } from '../../features/desk/queue.tsx'
import { Actions, Card, Page } from '../../ui/layout.tsx'

export function FailedMessages(): ReactNode {
  const { resolve } = api.admin.outbox
  return (
    <Page
      title="Envois échoués"
      intro="Les e-mails et messages Telegram refusés, ou restés bloqués deux jours. Une erreur 403 signifie que le joueur a bloqué le bot."
    >
      <Queue query={trpc.admin.outbox.failed.useQuery()} empty="Tous les envois sont partis.">
        {({ id, subject, recipient, error, createdAt }) => (
          <Card key={id}>
            <h2>{subject}</h2>
            <p>
              {recipient}, le {formatDateTime(createdAt)}
            </p>
            <small>{error}</small>
            <Actions>
              <ActionButton
                label="Renvoyer"
                done="Envoi relancé"
                send={() => resolve.mutate({ id, resend: true })}
              />
              <ActionButton
                label="Abandonner"
                look="plain"
                done="Envoi abandonné"
                send={() => resolve.mutate({ id, resend: false })}
              />
            </Actions>
          </Card>
        )}
      </Queue>
    </Page>
  )
}
