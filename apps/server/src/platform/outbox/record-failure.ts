import { addMs, DAY, MINUTE, SECOND } from '@champion/shared/time'
import { GrammyError } from 'grammy'
import type { Deps } from '../deps.ts'
import { withoutSecrets } from '../log.ts'
import { mailRefusalOf } from '../mailer.ts'
import { isPrivateChat } from '../telegram/buttons.ts'
import { isClosedChat, isRefusal, isWrongToken } from '../telegram/send.ts'
import { type Claimed, finish, release } from './claim.ts'
import { holdBroadcasts } from './rates.ts'

const LONGEST_RETRY_MS = 30 * SECOND
/** Providers lock an account whose wrong password is tried too often. */
const LONGEST_SETTINGS_RETRY_MS = 5 * MINUTE
const SHOWN_AFTER_ATTEMPTS = 5
const GIVE_UP_MS = 2 * DAY

/**
 * A refused message is given up. One that fails on our own settings is tried again, so that it
 * leaves once they are mended. Both show at the desk at once, and any other after a few attempts.
 */
export async function recordFailure(deps: Deps, message: Claimed, error: unknown): Promise<void> {
  const { payload, isBroadcast, attempts, createdAt } = message
  // An admin can do nothing about a push, and the notice is in the inbox.
  if (payload.kind === 'push' && attempts + 1 >= SHOWN_AFTER_ATTEMPTS) return finish(deps, message)
  // A reminder to someone whom the bot may not write to would bury the failures that need an admin.
  const isReminder = isBroadcast && 'chatId' in payload && isPrivateChat(payload.chatId)
  if (isReminder && isClosedChat(error)) return finish(deps, message)

  const now = deps.clock.now()
  const mailRefusal = payload.kind === 'mail' ? mailRefusalOf(error) : null
  const isOurSettings = mailRefusal === 'settings' || isWrongToken(error)
  const retryAfter = error instanceof GrammyError ? error.parameters.retry_after : undefined
  const longestMs = isOurSettings ? LONGEST_SETTINGS_RETRY_MS : LONGEST_RETRY_MS
  const availableAt = addMs(
    now,
    retryAfter ? retryAfter * SECOND : Math.min(2 ** attempts * SECOND, longestMs),
  )
  if (retryAfter) await holdBroadcasts(deps, availableAt)

  const isOver =
    isRefusal(error) ||
    mailRefusal === 'message' ||
    (payload.kind !== 'push' && now > addMs(createdAt, GIVE_UP_MS))
  const isLasting = !isReminder && attempts + 1 >= SHOWN_AFTER_ATTEMPTS
  const hasFailed = isOver || isOurSettings || isLasting
  deps.log.warn({ err: error, messageId: String(message.id), hasFailed }, 'message not delivered')
  const cause = withoutSecrets(error instanceof Error ? error.message : String(error))
  await release(deps, message, {
    attempts: { increment: 1 },
    lastError: cause.replaceAll('\0', '').slice(0, 300),
    availableAt,
    hasFailed,
    doneAt: isOver ? now : null,
  })
}
