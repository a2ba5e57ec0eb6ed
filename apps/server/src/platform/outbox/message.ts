import { z } from 'zod'
import type { Deps, Scope } from '../deps.ts'
import type { Mail } from '../mailer.ts'
import { sha256 } from '../secrets.ts'
import type { Button } from '../telegram/buttons.ts'

export type Channel = 'mail' | 'chat'

/**
 * What can be done in a chat, by kind. A feature adds its own with `declare module`, and `bot.ts`
 * must then name its sender. They are stored as JSON, so later releases must still read each shape.
 */
export interface ChatTasks {
  text: { html: string; buttons?: Button[][]; staleAt?: string }
  edit: { messageId: number; html: string; buttons?: Button[][] }
}

export type ChatMessage<Kinds extends keyof ChatTasks = keyof ChatTasks> = {
  [Kind in Kinds]: { kind: Kind; chatId: string } & ChatTasks[Kind]
}[Kinds]

export type SendToChat<Kind extends keyof ChatTasks = keyof ChatTasks> = (
  deps: Deps,
  message: ChatMessage<Kind>,
) => Promise<void>

export type ChatSenders = { [Kind in keyof ChatTasks]: SendToChat<Kind> }

export type OutboxPayload = (Pick<Mail, keyof Mail> & { kind: 'mail' }) | ChatMessage

const envelope = z.object({ kind: z.string() })

/** Beyond its kind, a stored task is read by the feature that queued it. */
export const outboxPayload = z.custom<OutboxPayload>((stored) => envelope.safeParse(stored).success)

export interface Outgoing {
  payload: OutboxPayload
  /** The person whose data it holds. */
  userId?: string | null
  isBroadcast?: boolean
  /** Someone is waiting for it in the chat, so it passes alerts and receipts. */
  isUrgent?: boolean
}

/** Queues messages. Inside a transaction, they leave only if it commits. */
export async function enqueue({ db, clock }: Scope, ...messages: Outgoing[]): Promise<void> {
  const now = clock.now()
  await db.outboxMessage.createMany({
    data: messages.map((message) => ({
      ...message,
      isUrgent: message.isUrgent && !message.isBroadcast,
      lane:
        message.payload.kind === 'mail'
          ? `mail:${sha256(message.payload.to).slice(0, 16)}`
          : `chat:${message.payload.chatId}`,
      availableAt: now,
      createdAt: now,
    })),
  })
}
