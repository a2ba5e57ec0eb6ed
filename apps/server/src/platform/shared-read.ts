import { setTimeout as sleep } from 'node:timers/promises'
import type { Deps } from './deps.ts'

/** Without it, a crowd keeps one read running at all times, and that takes a whole core. */
const REST_MS = 200

/**
 * Lets a crowd share a read. Callers who arrive while one runs all wait for the next, so nobody
 * gets a result older than their own call.
 */
export function sharedRead<Result>(
  read: (deps: Deps) => Promise<Result>,
): (deps: Deps) => Promise<Result> {
  const lanes = new WeakMap<
    Deps['db'],
    { running: Promise<Result> | null; next: Promise<Result> | null }
  >()
  return (deps) => {
    const lane = lanes.get(deps.db) ?? { running: null, next: null }
    lanes.set(deps.db, lane)
    const begin = (): Promise<Result> => {
      lane.next = null
      lane.running = read(deps).finally(() => (lane.running = null))
      return lane.running
    }
    if (lane.next) return lane.next
    if (!lane.running) return begin()
    lane.next = Promise.allSettled([lane.running])
      .then(() => sleep(REST_MS))
      .then(begin)
    return lane.next
  }
}
