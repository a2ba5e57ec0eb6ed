import { DAYS_PER_JOKER } from '@champion/shared/progress'
import { DAY, dayOf } from '@champion/shared/time'
import type { Scope } from '../../platform/deps.ts'

export interface Streak {
  streak: number
  bestStreak: number
  /** Whether one missed day would be forgiven. */
  hasJoker: boolean
}

/** Replays the days kept. Today is not missed until it is over, and a forgiven day adds nothing. */
export function streakOf(keptDays: string[], today: string): Streak {
  const state = { streak: 0, bestStreak: 0, hasJoker: false }
  let running = 0
  let last: string | undefined

  function reach(day: string): void {
    const missed = last ? (Date.parse(day) - Date.parse(last)) / DAY - 1 : 0
    if (missed <= 0) return
    if (missed > 1 || !state.hasJoker) state.streak = 0
    state.hasJoker = false
    running = 0
  }

  for (const day of keptDays.toSorted()) {
    reach(day)
    last = day
    state.bestStreak = Math.max(state.bestStreak, ++state.streak)
    if (++running % DAYS_PER_JOKER === 0) state.hasJoker = true
  }
  reach(today)
  return state
}

export async function readStreak({ db, clock }: Scope, userId: string): Promise<Streak> {
  const kept = await db.activityDay.findMany({
    where: { userId, keepsStreak: true },
    select: { day: true },
  })
  return streakOf(
    kept.map(({ day }) => day),
    dayOf(clock.now()),
  )
}
