import { setMaxListeners } from 'node:events'
import { SECOND } from '@champion/shared/time'
import type { Deps } from '../deps.ts'
import { within } from '../within.ts'
import { attempt } from './attempt.ts'
import { claim, type Claimed, LEASE_MS, renewLeases } from './claim.ts'
import type { Channel, SendToChat } from './message.ts'
import { patienceAfter, roomAmong } from './pace.ts'

const LOOK_AGAIN_MS = 250
/** At shutdown, what a send under way gets to finish, since one cut short may arrive twice. */
const GRACE_MS = 3 * SECOND

/**
 * Sends what is due, and returns once nothing is due or under way. No send waits for another:
 * while some hang, it keeps their leases and goes on claiming.
 */
export async function deliverOutbox(deps: Deps, channel: Channel, send: SendToChat): Promise<void> {
  const underWay = new Map<Claimed, { startedAt: number; ended: Promise<void> }>()
  const cutting = new AbortController()
  setMaxListeners(0, cutting.signal)
  let patienceMs = patienceAfter(0)
  let pausedUntil = new Date(0)
  let renewedAt = deps.clock.now()
  let onEnd = (): void => undefined

  function start(message: Claimed): void {
    const startedAt = performance.now()
    const ended = attempt({ ...deps, signal: cutting.signal }, message, send)
      .then((outcome) => {
        if (outcome.isSent) patienceMs = patienceAfter(performance.now() - startedAt)
        pausedUntil = outcome.pausedUntil ?? pausedUntil
      })
      .catch((err: unknown) => deps.log.error({ err }, 'outcome of a message not stored'))
      .finally(() => {
        underWay.delete(message)
        onEnd()
      })
    underWay.set(message, { startedAt, ended })
  }

  async function renewAndClaim(): Promise<Claimed[]> {
    const now = deps.clock.now()
    if (now.getTime() - renewedAt.getTime() >= LEASE_MS / 3) {
      await renewLeases(deps, [...underWay.keys()])
      renewedAt = now
    }
    const ages = Array.from(underWay.values(), ({ startedAt }) => performance.now() - startedAt)
    const room = roomAmong(ages, patienceMs)
    return room.count > 0 && now >= pausedUntil ? claim(deps, { channel, ...room }) : []
  }

  while (!deps.signal?.aborted) {
    const wasIdle = underWay.size === 0
    const oneEnded = new Promise<void>((resolve) => (onEnd = resolve))
    const messages = await renewAndClaim().catch((err: unknown) => {
      if (wasIdle) throw err
      deps.log.error({ err }, 'outbox not read')
      return []
    })
    if (wasIdle && messages.length === 0) return
    messages.forEach(start)
    await within(LOOK_AGAIN_MS, oneEnded)
  }

  const allEnded = Promise.all(Array.from(underWay.values(), ({ ended }) => ended))
  await within(GRACE_MS, allEnded)
  cutting.abort()
  await within(GRACE_MS, allEnded)
}
