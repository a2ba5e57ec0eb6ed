import { z } from 'zod'
import type { Deps, Scope } from '../deps.ts'
import type { Mail } from '../mailer.ts'
import type { Push } from '../push.ts'
import { sha256 } from '../secrets.ts'
import type { Button } from '../telegram/buttons.ts'

export type Channel = 'mail' | 'chat' | 'push'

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

export type OutboxPayload =
  | (Pick<Mail, keyof Mail> & { kind: 'mail' })
  | (Pick<Push, keyof Push> & { kind: 'push' })
  | ChatMessage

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
  availableAt?: Date
}

function laneOf(payload: OutboxPayload): string {
  if (payload.kind === 'mail') return `mail:${sha256(payload.to).slice(0, 16)}`
  return payload.kind === 'push' ? `push:${payload.subscriptionId}` : `chat:${payload.chatId}`
}

/** Queues messages. Inside a transaction, they leave only if it commits. */
export async function enqueue({ db, clock }: Scope, ...messages: Outgoing[]): Promise<void> {
  const now = clock.now()
  await db.outboxMessage.createMany({
    data: messages.map((message) => ({
      ...message,
      isUrgent: message.isUrgent && !message.isBroadcast,
      lane: laneOf(message.payload),
      availableAt: message.availableAt ?? now,
      createdAt: now,
    })),
  })
}
