import type { Scope } from '../deps.ts'
import type { Mail } from '../mailer.ts'
import { sha256 } from '../secrets.ts'
import type { Button } from '../telegram/buttons.ts'

export type CardSubject = 'deposit' | 'withdrawal'

export type ChatMessage = { chatId: string } & (
  | { kind: 'text'; html: string; buttons?: Button[][]; staleAt?: string }
  | { kind: 'poll'; question: string; options: string[]; answerIndex: number; explanation?: string }
  /** Sends or edits the admin chat's message about a deposit or withdrawal, as it then stands. */
  | { kind: 'card'; subject: CardSubject; subjectId: string }
  | { kind: 'prompt'; html: string; adminTelegramId: string; action: string; subjectId: string }
  | { kind: 'starsRefund'; chargeId: string }
)

/** Stored as JSON, so a later release must still read each of these shapes. */
export type OutboxPayload = (Pick<Mail, keyof Mail> & { kind: 'mail' }) | ChatMessage

export interface Outgoing {
  payload: OutboxPayload
  /** The player whose data it holds. */
  userId?: string | null
  isBroadcast?: boolean
}

/** Queues messages. Inside a transaction, they leave only if it commits. */
export async function enqueue({ db, clock }: Scope, ...messages: Outgoing[]): Promise<void> {
  const now = clock.now()
  await db.outboxMessage.createMany({
    data: messages.map((message) => ({
      ...message,
      lane:
        message.payload.kind === 'mail'
          ? `mail:${sha256(message.payload.to).slice(0, 16)}`
          : `chat:${message.payload.chatId}`,
      availableAt: now,
      createdAt: now,
    })),
  })
}
