import { setTimeout as sleep } from 'node:timers/promises'
import { addMs, SECOND } from '@champion/shared/time'
import type { Deps } from '../deps.ts'
import { sendPush } from '../push.ts'
import { keyedHash } from '../secrets.ts'
import { isRefusal } from '../telegram/send.ts'
import { presentChatId, recordUpgrade } from '../telegram/supergroups.ts'
import { type Claimed, finish, release } from './claim.ts'
import type { ChatMessage, SendToChat } from './message.ts'
import { takeTurn } from './rates.ts'
import { recordFailure } from './record-failure.ts'

export interface Outcome {
  isSent: boolean
  /** Until then, Telegram's overall rate lets nothing else leave. */
  pausedUntil?: Date
}

const FINISH_TRIES = 10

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

/** Insists, as a message that left and is not marked so would leave again. */
async function recordSent(deps: Deps, message: Claimed): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      return await finish(deps, message)
    } catch (error) {
      if (tries === FINISH_TRIES) throw error
      await sleep(tries * SECOND, undefined, { signal: deps.signal })
    }
  }
}

async function sendAndRecord(
  deps: Deps,
  message: Claimed,
  send: () => Promise<void>,
): Promise<Outcome> {
  try {
    await send()
  } catch (error) {
    // Cut short by our own shutdown, which is no failure: the next server takes it at once.
    if (deps.signal?.aborted) await release(deps, message, { availableAt: deps.clock.now() })
    else await recordFailure(deps, message, error)
    return { isSent: false }
  }
  await recordSent(deps, message)
  return { isSent: true }
}

/** Sends one claimed message, or puts it off, and stores what became of it. */
export async function attempt(deps: Deps, message: Claimed, send: SendToChat): Promise<Outcome> {
  const { payload } = message
  if (payload.kind === 'mail') {
    const { to, subject, text } = payload
    const id = keyedHash(deps.secret, `${message.id} ${message.createdAt.getTime()} ${to}`)
    return sendAndRecord(deps, message, () =>
      deps.mailer.send({ to, subject, text }, { id, signal: deps.signal }),
    )
  }
  if ('staleAt' in payload && payload.staleAt && deps.clock.now() >= new Date(payload.staleAt)) {
    await finish(deps, message)
    return { isSent: false }
  }
  if (payload.kind === 'push') return sendAndRecord(deps, message, () => sendPush(deps, payload))
  const chatId = await presentChatId(deps, payload.chatId)
  const wait = await takeTurn(deps, chatId)
  if (!wait) {
    return sendAndRecord(deps, message, () =>
      sendFollowingUpgrade(deps, { ...payload, chatId }, send),
    )
  }
  const availableAt = addMs(deps.clock.now(), wait.ms)
  await release(deps, message, { availableAt })
  return { isSent: false, pausedUntil: wait.isForAllChats ? availableAt : undefined }
}
