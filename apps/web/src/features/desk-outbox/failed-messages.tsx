import { formatDateTime } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { api, trpc } from '../../api/trpc.ts'
import { Badge } from '../../ui/feedback.tsx'
import { Actions, Card, Page } from '../../ui/layout.tsx'
import { ActionButton } from '../desk/action-button.tsx'
import { Queue } from '../desk/queue.tsx'

/** By what the mail server or Telegram answered, the first match winning. */
const ADVICE: [cause: RegExp, advice: string][] = [
  [
    /^Invalid login|^Missing credentials/,
    'Le serveur de messagerie refuse l’identifiant ou le mot de passe. Corrigez le réglage SMTP_URL.',
  ],
  [
    /^Mail command failed/,
    'Le serveur de messagerie refuse l’expéditeur. Vérifiez les réglages MAIL_FROM et SMTP_URL.',
  ],
  [/recipients were rejected/, 'Le serveur de messagerie refuse d’écrire à cette adresse.'],
  [
    /^Message failed|^Data command failed/,
    'Le serveur de messagerie refuse ce message. Vérifiez le réglage MAIL_FROM, ainsi que SPF et DKIM.',
  ],
  [/\(40[14]: /, 'Telegram refuse le jeton du bot. Corrigez le réglage BOT_TOKEN.'],
  [
    /\(403: |(chat|user) not found/,
    'Le bot ne peut pas écrire à ce destinataire, qui l’a bloqué, l’a retiré du groupe ou ne l’a jamais démarré.',
  ],
  [/\(400: /, 'Telegram refuse ce message.'],
]

const adviceOn = (error: string): string =>
  ADVICE.find(([cause]) => cause.test(error))?.[1] ??
  'Le service d’envoi est injoignable ou n’a pas confirmé la réception.'

export function FailedMessages(): ReactNode {
  const { resolve } = api.admin.outbox
  return (
    <Page
      title="Envois échoués"
      intro="Les e-mails et messages Telegram refusés, ou qui n’arrivent pas à partir."
    >
      <Queue query={trpc.admin.outbox.failed.useQuery()} empty="Aucun envoi en échec.">
        {({ id, subject, recipient, error, isRetrying, createdAt }) => (
          <Card key={id}>
            <h2>{subject}</h2>
            <p>
              {recipient}, le {formatDateTime(createdAt)}
            </p>
            <p>
              <Badge tone={isRetrying ? 'warn' : 'bad'}>
                {isRetrying ? 'Nouvel essai automatique' : 'Non remis'}
              </Badge>
            </p>
            {error && <p>{adviceOn(error)}</p>}
            <small>{error}</small>
            <Actions>
              <ActionButton
                label="Renvoyer"
                done="Envoi relancé"
                send={() => resolve.mutate({ id, resend: true })}
              />
              <FormButton
                label="Abandonner"
                look="plain"
                submitLabel="Abandonner cet envoi"
                done="Envoi abandonné"
                send={() => resolve.mutate({ id, resend: false })}
              >
                <p>
                  « {subject} » ne sera jamais envoyé à {recipient}.
                </p>
              </FormButton>
            </Actions>
          </Card>
        )}
      </Queue>
    </Page>
  )
}
