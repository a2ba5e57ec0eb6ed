import type { Deps } from './deps.ts'

/**
 * Lets a crowd share a read. Callers who arrive while one runs all wait for the next, so nobody
 * gets a result older than their own call.
 */
export function sharedRead<Result>(
  read: (deps: Deps) => Promise<Result>,
): (deps: Deps) => Promise<Result> {
  const lanes = new WeakMap<
    Deps['db'],
    { running: Promise<unknown>; next: Promise<Result> | null }
  >()
  return (deps) => {
    const lane = lanes.get(deps.db) ?? { running: Promise.resolve(), next: null }
    lanes.set(deps.db, lane)
    lane.next ??= lane.running.then(() => {
      const result = read(deps)
      lane.running = result.catch(() => undefined)
      lane.next = null
      return result
    })
    return lane.next
  }
}
