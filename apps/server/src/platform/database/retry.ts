import { setTimeout as sleep } from 'node:timers/promises'
import { SECOND } from '@champion/shared/time'
import { isDeadlock, isUnavailable } from './failures.ts'

const DEADLOCK_TRIES = 4
export const PERSISTENCE_MS = 45 * SECOND
const PAUSE_MS = 250

export async function retryingDeadlocks<Result>(work: () => Promise<Result>): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await work()
    } catch (error) {
      if (tries === DEADLOCK_TRIES || !isDeadlock(error)) throw error
    }
  }
}

/** Outlasts a dead connection, a held lock or a restart. `work` must be safe to do twice. */
export async function persistently<Result>(work: () => Promise<Result>): Promise<Result> {
  const giveUpAt = performance.now() + PERSISTENCE_MS
  for (;;) {
    try {
      return await work()
    } catch (error) {
      if (performance.now() > giveUpAt || !isUnavailable(error)) throw error
      await sleep(PAUSE_MS)
    }
  }
}
