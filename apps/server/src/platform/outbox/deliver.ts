import { addMs, DAY, MINUTE, SECOND } from '@champion/shared/time'
import { GrammyError } from 'grammy'
import type { Deps } from '../deps.ts'
import { withoutSecrets } from '../log.ts'
import { countUse, type Limit } from '../rate-limit.ts'
import { isPrivateChat } from '../telegram/buttons.ts'
import type { ChatMessage, OutboxPayload } from './message.ts'

export type SendToChat = (deps: Deps, message: ChatMessage) => Promise<void>

interface Claimed {
  id: bigint
  payload: OutboxPayload
  attempts: number
  createdAt: Date
}

const BATCH = 10
/** A message whose server died is taken up again after this, so it may be sent twice. */
const LEASE_MS = 45 * SECOND
const LONGEST_RETRY_MS = 30 * SECOND
const GIVE_UP_MS = 2 * DAY

const PER_CHAT: Limit = { name: 'telegram-chat', max: 1, windowMs: SECOND }
const PER_GROUP: Limit = { name: 'telegram-group', max: 18, windowMs: MINUTE }
const OVERALL: Limit = { name: 'telegram', max: 25, windowMs: SECOND }

/** Takes the first waiting message of some lanes, alerts and receipts before broadcasts. */
function claim({ db, clock }: Deps, channel: 'mail' | 'chat'): Promise<Claimed[]> {
  const now = clock.now()
  return db.$queryRaw`
    WITH due AS MATERIALIZED (
      SELECT id FROM outbox
      WHERE "doneAt" IS NULL AND "availableAt" <= ${now} AND id IN (
        SELECT DISTINCT ON (lane) id FROM outbox
        WHERE "doneAt" IS NULL AND starts_with(lane, ${channel})
        ORDER BY lane, "isBroadcast", id
      )
      ORDER BY "isBroadcast", id LIMIT ${BATCH} FOR UPDATE SKIP LOCKED
    )
    UPDATE outbox SET "availableAt" = ${addMs(now, LEASE_MS)} FROM due WHERE outbox.id = due.id
    RETURNING outbox.id, payload, attempts, "createdAt"`
}

async function waitForTelegramRates(deps: Deps, chatId: string): Promise<number> {
  return (
    (await countUse(deps, PER_CHAT, chatId)) ||
    (isPrivateChat(chatId) ? 0 : await countUse(deps, PER_GROUP, chatId)) ||
    (await countUse(deps, OVERALL, ''))
  )
}

/** Sends to the chat's present id, and learns the new one when a group becomes a supergroup. */
async function sendFollowingMigration(
  deps: Deps,
  message: ChatMessage,
  send: SendToChat,
): Promise<void> {
  const fromChatId = message.chatId
  const moved = await deps.db.chatMigration.findUnique({ where: { fromChatId } })
  try {
    await send(deps, { ...message, chatId: moved?.toChatId ?? fromChatId })
  } catch (error) {
    const newId = error instanceof GrammyError ? error.parameters.migrate_to_chat_id : undefined
    if (newId === undefined) throw error
    const toChatId = String(newId)
    await deps.db.chatMigration.createMany({ data: { fromChatId, toChatId }, skipDuplicates: true })
    await send(deps, { ...message, chatId: toChatId })
  }
}

/** Whether the other side refused this very message, as opposed to being unreachable. */
function isRefusal(error: unknown): boolean {
  if (error instanceof GrammyError) return [400, 403].includes(error.error_code)
  const smtp = error as { command?: string; responseCode?: number }
  return smtp.command === 'RCPT TO' && (smtp.responseCode ?? 0) >= 500
}

async function recordFailure(deps: Deps, message: Claimed, error: unknown): Promise<void> {
  const now = deps.clock.now()
  const retryAfter = error instanceof GrammyError ? error.parameters.retry_after : undefined
  const waitMs = retryAfter
    ? retryAfter * SECOND
    : Math.min(2 ** message.attempts * SECOND, LONGEST_RETRY_MS)
  const hasFailed = isRefusal(error) || now.getTime() - message.createdAt.getTime() > GIVE_UP_MS
  deps.log.warn({ err: error, messageId: String(message.id), hasFailed }, 'message not delivered')
  await deps.db.outboxMessage.updateMany({
    where: { id: message.id },
    data: {
      attempts: { increment: 1 },
      lastError: withoutSecrets(error instanceof Error ? error.message : String(error)).slice(
        0,
        300,
      ),
      availableAt: addMs(now, waitMs),
      hasFailed,
      doneAt: hasFailed ? now : null,
    },
  })
}

/** Returns whether it was attempted, as opposed to put off to respect Telegram's rates. */
async function deliverOne(deps: Deps, message: Claimed, sendToChat: SendToChat): Promise<boolean> {
  const { payload } = message
  const where = { id: message.id }
  const waitMs = payload.kind === 'mail' ? 0 : await waitForTelegramRates(deps, payload.chatId)
  if (waitMs > 0) {
    const availableAt = addMs(deps.clock.now(), waitMs)
    await deps.db.outboxMessage.updateMany({ where, data: { availableAt } })
    return false
  }
  try {
    if (payload.kind === 'mail') {
      await deps.mailer.send({ to: payload.to, subject: payload.subject, text: payload.text })
    } else {
      await sendFollowingMigration(deps, payload, sendToChat)
    }
  } catch (error) {
    await recordFailure(deps, message, error)
    return true
  }
  // A sent mail's link is a secret, so its text is not kept.
  await deps.db.outboxMessage.updateMany({
    where,
    data: { doneAt: deps.clock.now(), payload: { kind: payload.kind }, userId: null },
  })
  return true
}

/** Sends one batch of what is due, and returns whether there may be more to send right away. */
export async function deliverOutbox(
  deps: Deps,
  channel: 'mail' | 'chat',
  sendToChat: SendToChat,
): Promise<boolean> {
  const messages = await claim(deps, channel)
  const attempts = await Promise.all(
    messages.map((message) => deliverOne(deps, message, sendToChat)),
  )
  return attempts.includes(true)
}
