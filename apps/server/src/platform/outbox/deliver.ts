import { addMs, DAY, SECOND } from '@champion/shared/time'
import { GrammyError } from 'grammy'
import type { Prisma } from '../database/generated/client.ts'
import type { Deps } from '../deps.ts'
import { withoutSecrets } from '../log.ts'
import { isPrivateChat } from '../telegram/buttons.ts'
import { isRefusal } from '../telegram/send.ts'
import { presentChatId, recordUpgrade } from '../telegram/supergroups.ts'
import type { ChatMessage, OutboxPayload } from './message.ts'
import { BROADCAST_HOLD, holdBroadcasts, takeTurn } from './rates.ts'

export type SendToChat = (deps: Deps, message: ChatMessage) => Promise<void>

interface Claimed {
  id: bigint
  payload: OutboxPayload
  isBroadcast: boolean
  attempts: number
  createdAt: Date
}

const BATCH = 10
/** A message whose server died is taken up again after this, so it may be sent twice. */
const LEASE_MS = 45 * SECOND
const LONGEST_RETRY_MS = 30 * SECOND
const GIVE_UP_MS = 2 * DAY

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
      ) AND NOT ("isBroadcast" AND EXISTS (
        SELECT FROM rate_limits WHERE key = ${BROADCAST_HOLD} AND "resetsAt" > ${now}
      ))
      ORDER BY "isBroadcast", id LIMIT ${BATCH} FOR UPDATE SKIP LOCKED
    )
    UPDATE outbox SET "availableAt" = ${addMs(now, LEASE_MS)} FROM due WHERE outbox.id = due.id
    RETURNING outbox.id, payload, "isBroadcast", attempts, "createdAt"`
}

/** Sends again under the new id when a group turns out to have become a supergroup. */
async function sendFollowingUpgrade(
  deps: Deps,
  message: ChatMessage,
  send: SendToChat,
): Promise<void> {
  try {
    await send(deps, message)
  } catch (error) {
    const newId = isRefusal(error) ? error.parameters.migrate_to_chat_id : undefined
    if (newId === undefined) throw error
    await recordUpgrade(deps, message.chatId, String(newId))
    await send(deps, { ...message, chatId: String(newId) })
  }
}

function isRefusedByMailServer(error: unknown): boolean {
  const smtp = error as { command?: string; responseCode?: number }
  return smtp.command === 'RCPT TO' && (smtp.responseCode ?? 0) >= 500
}

/** A server that outlived its lease must not reopen what another has since sent. */
async function update(
  { db }: Deps,
  { id }: Claimed,
  data: Prisma.OutboxMessageUpdateManyMutationInput,
): Promise<void> {
  await db.outboxMessage.updateMany({ where: { id, doneAt: null }, data })
}

/** The text is not kept, as a mail's link is a secret. */
async function finish({ db, clock }: Deps, { id, payload }: Claimed): Promise<void> {
  await db.outboxMessage.updateMany({
    where: { id },
    data: { doneAt: clock.now(), hasFailed: false, payload: { kind: payload.kind }, userId: null },
  })
}

async function recordFailure(deps: Deps, message: Claimed, error: unknown): Promise<void> {
  const { payload, isBroadcast, attempts, createdAt } = message
  // A reminder to a player who blocked the bot would only bury the failures that need an admin.
  const isReminder = isBroadcast && payload.kind !== 'mail' && isPrivateChat(payload.chatId)
  if (isReminder && isRefusal(error) && error.error_code === 403) return finish(deps, message)

  const now = deps.clock.now()
  const retryAfter = error instanceof GrammyError ? error.parameters.retry_after : undefined
  const availableAt = addMs(
    now,
    retryAfter ? retryAfter * SECOND : Math.min(2 ** attempts * SECOND, LONGEST_RETRY_MS),
  )
  if (retryAfter) await holdBroadcasts(deps, availableAt)
  const hasFailed =
    isRefusal(error) || isRefusedByMailServer(error) || now > addMs(createdAt, GIVE_UP_MS)
  deps.log.warn({ err: error, messageId: String(message.id), hasFailed }, 'message not delivered')
  const cause = withoutSecrets(error instanceof Error ? error.message : String(error))
  await update(deps, message, {
    attempts: { increment: 1 },
    lastError: cause.slice(0, 300),
    availableAt,
    hasFailed,
    doneAt: hasFailed ? now : null,
  })
}

async function attempt(deps: Deps, message: Claimed, send: () => Promise<void>): Promise<true> {
  await send().then(
    () => finish(deps, message),
    (error: unknown) => recordFailure(deps, message, error),
  )
  return true
}

/** Returns whether it was dealt with, as opposed to put off to respect Telegram's rates. */
async function deliverOne(deps: Deps, message: Claimed, sendToChat: SendToChat): Promise<boolean> {
  const { payload } = message
  if (payload.kind === 'mail') {
    const { to, subject, text } = payload
    return attempt(deps, message, async () => deps.mailer.send({ to, subject, text }))
  }
  if (payload.kind === 'text' && payload.staleAt && deps.clock.now() >= new Date(payload.staleAt)) {
    await finish(deps, message)
    return true
  }
  const chatId = await presentChatId(deps, payload.chatId)
  const waitMs = await takeTurn(deps, chatId)
  if (waitMs === 0) {
    return attempt(deps, message, () =>
      sendFollowingUpgrade(deps, { ...payload, chatId }, sendToChat),
    )
  }
  await update(deps, message, { availableAt: addMs(deps.clock.now(), waitMs) })
  return false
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
