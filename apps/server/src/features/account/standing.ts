import type { User } from '../../platform/database/generated/client.ts'

/** What a person cannot shed by signing up again or by merging two accounts. */
export type Standing = Pick<User, 'trialsUsed' | 'birthDate' | 'excludedUntil' | 'suspendedAt'>

export function later<Value extends Date | string>(a: Value | null, b: Value | null): Value | null {
  if (a === null || b === null) return a ?? b
  return a > b ? a : b
}

/** Trials used add up; the younger age and the longer exclusion hold. */
export function combineStandings(
  player: Standing & Pick<User, 'freeQuizzesLeft'>,
  other: Standing,
): Standing & Pick<User, 'freeQuizzesLeft'> {
  return {
    trialsUsed: player.trialsUsed + other.trialsUsed,
    freeQuizzesLeft: Math.max(0, player.freeQuizzesLeft - other.trialsUsed),
    birthDate: later(player.birthDate, other.birthDate),
    excludedUntil: later(player.excludedUntil, other.excludedUntil),
    suspendedAt: player.suspendedAt ?? other.suspendedAt,
  }
}
