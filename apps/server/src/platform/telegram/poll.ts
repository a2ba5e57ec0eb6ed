import { setTimeout as sleep } from 'node:timers/promises'
import type { Update } from 'grammy/types'
import type { Deps } from '../deps.ts'
import { within } from '../within.ts'
import type { Signal } from './client.ts'
import { requireTelegram } from './send.ts'

export type HandleUpdate = (update: Update, signal?: AbortSignal) => Promise<void>

interface Receiver {
  deps: Deps
  signal: AbortSignal
  retryMs: number
}

export const WANTED_UPDATES = [
  'message',
  'channel_post',
  'callback_query',
  'pre_checkout_query',
  'poll_answer',
] as const
const POLL_SECONDS = 15
const PAGE = 100
const MAX_TRIES = 5
/** Telegram does not hold a poll while an update is unconfirmed. */
const POLL_AGAIN_MS = 500

/** Repeats `step` until it succeeds, the server stops, or `maxTries` have failed. */
export async function persist(
  { deps, signal, retryMs }: Receiver,
  what: string,
  step: () => Promise<void>,
  maxTries = Infinity,
): Promise<void> {
  for (let tries = 1; !signal.aborted && tries <= maxTries; tries++) {
    try {
      return await step()
    } catch (err) {
      if (!signal.aborted) deps.log.warn({ err }, `${what} failed`)
      await sleep(Math.min(tries, 10) * retryMs, undefined, { signal }).catch(() => undefined)
    }
  }
}

/** Handles updates side by side. One person's are first tried in order, and retries hold up none. */
function createDispatcher(
  receiver: Receiver,
  handle: HandleUpdate,
): (update: Update) => Promise<void> {
  const lastTries = new Map<number, Promise<unknown>>()

  function inTurn(senderId: number, step: () => Promise<void>): Promise<void> {
    const tried = (lastTries.get(senderId) ?? Promise.resolve()).then(step)
    const ended: Promise<unknown> = tried
      .catch(() => undefined)
      .then(() => lastTries.get(senderId) === ended && lastTries.delete(senderId))
    lastTries.set(senderId, ended)
    return tried
  }

  return (update) => {
    const { message, callback_query: press } = update
    const senderId = (message ?? press)?.from.id
    const isPayment = message?.successful_payment ?? message?.refunded_payment
    const step = (): Promise<void> => handle(update, receiver.signal)
    return persist(
      receiver,
      'handling an update',
      senderId === undefined ? step : () => inTurn(senderId, step),
      isPayment ? Infinity : MAX_TRIES,
    )
  }
}

/** Unlike grammY's own loop, it confirms an update only once it is handled, yet reads on past it. */
export async function poll(receiver: Receiver, handle: HandleUpdate): Promise<void> {
  const { api } = requireTelegram(receiver.deps)
  const dispatch = createDispatcher(receiver, handle)
  const underWay = new Map<number, Promise<unknown>>()
  let seen = new Set<number>()
  let offset = 0

  while (!receiver.signal.aborted) {
    await persist(receiver, 'polling Telegram', async () => {
      const updates = await api.getUpdates(
        { offset, limit: PAGE, timeout: POLL_SECONDS, allowed_updates: WANTED_UPDATES },
        receiver.signal as Signal,
      )
      const fresh = updates.filter(({ update_id: id }) => !seen.has(id))
      const ids = updates.map(({ update_id: id }) => id)
      seen = new Set(ids)
      for (const update of fresh) {
        const handled = dispatch(update).then(() => underWay.delete(update.update_id))
        underWay.set(update.update_id, handled)
      }
      if (ids.length === 0) return
      await within(POLL_AGAIN_MS, Promise.all(underWay.values()))
      // A full page hides what follows, so one slow update is confirmed early and tried on from memory.
      const isBlocking = ids.length === PAGE && fresh.length === 0 && underWay.size < PAGE
      const oldest = isBlocking ? undefined : ids.find((id) => underWay.has(id))
      offset = oldest ?? Math.max(...ids) + 1
    })
  }
  await Promise.all(underWay.values())
}
