import { SECOND } from '@champion/shared/time'

const AT_ONCE = 10
const MOST_UNDER_WAY = 1000
const PATIENCE = { leastMs: SECOND, mostMs: 3 * SECOND }

/** How long a send keeps its place before it counts as stuck, from how long the last one took. */
export function patienceAfter(lastSendMs: number): number {
  return Math.min(Math.max(2 * lastSendMs, PATIENCE.leastMs), PATIENCE.mostMs)
}

/**
 * How many sends may start, given the ages of those under way. A stuck send gives up its place, and
 * for a while adds another, so that a run of stuck recipients is crossed in doubling steps while a
 * healthy server sees few connections. Retries leave half of the room to new messages.
 */
export function roomAmong(
  agesMs: number[],
  patienceMs: number,
): { count: number; withRetries: boolean } {
  const moving = agesMs.filter((age) => age < patienceMs).length
  const newlyStuck = agesMs.filter((age) => age >= patienceMs && age < 6 * patienceMs).length
  const withRetries = agesMs.length < MOST_UNDER_WAY / 2
  const ceiling = withRetries ? MOST_UNDER_WAY / 2 : MOST_UNDER_WAY
  return { count: Math.min(AT_ONCE + newlyStuck - moving, ceiling - agesMs.length), withRetries }
}
