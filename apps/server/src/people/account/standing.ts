import { AppError } from '@champion/shared/errors'
import type { Settings } from '@champion/shared/settings'
import { ageOn, dayOf } from '@champion/shared/time'
import type { User } from '../../platform/database/generated/client.ts'

/** What a person cannot shed by signing up again or by merging two accounts. */
export type Standing = Pick<User, 'birthDate' | 'excludedUntil' | 'suspendedAt'>

export function later<Value extends Date | string>(a: Value | null, b: Value | null): Value | null {
  if (a === null || b === null) return a ?? b
  return a > b ? a : b
}

/** The younger age, the longer exclusion and any suspension hold. */
export function stricterStanding(player: Standing, ...others: Partial<Standing>[]): Standing {
  const { birthDate, excludedUntil, suspendedAt } = player
  return others.reduce<Standing>(
    (standing, other) => ({
      birthDate: later(standing.birthDate, other.birthDate ?? null),
      excludedUntil: later(standing.excludedUntil, other.excludedUntil ?? null),
      suspendedAt: standing.suspendedAt ?? other.suspendedAt ?? null,
    }),
    { birthDate, excludedUntil, suspendedAt },
  )
}

/** Why nothing may offer this person a stake, or null. */
export function stakeBar(
  { birthDate, excludedUntil }: Pick<Standing, 'birthDate' | 'excludedUntil'>,
  { minimumAge }: Settings,
  now: Date,
): AppError | null {
  if (birthDate && ageOn(dayOf(now), birthDate) < minimumAge)
    return new AppError('UNDER_AGE', { minimumAge })
  return excludedUntil && excludedUntil > now
    ? new AppError('SELF_EXCLUDED', { until: excludedUntil })
    : null
}
