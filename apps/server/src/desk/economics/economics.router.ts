import type { Economy } from '@champion/shared/economy'
import { settingsSchema } from '@champion/shared/settings'
import { addDays, dayOf, startOfDay } from '@champion/shared/time'
import { worstCostOf } from '../../games/contest/contest.rules.ts'
import { isCeilingTooLow, worstDayOfPlays } from '../../games/prizes/prize-budget.ts'
import type { Scope } from '../../platform/deps.ts'
import { readSettings } from '../../site/settings/settings.service.ts'
import { ownerProcedure, router } from '../../transport/trpc.ts'
import { replayContests, type ReplayedContests, saturdayTerms } from './replay-contests.ts'
import { type ReplayedPlays, replayPlays } from './replay-plays.ts'

export interface Replay {
  plays: ReplayedPlays
  contests: ReplayedContests
  /** Fees less prizes, of plays and contests together. */
  result: { actual: number; tried: number }
  /** The most that these settings can cost, whatever the players do. */
  worst: { dayOfPlays: number | null; saturday: number }
  isCeilingTooLow: boolean
}

const DAYS = 30

/** The last 30 days under other settings. It saves nothing. */
async function replay(scope: Scope, changes: Partial<Economy>): Promise<Replay> {
  const saved = await readSettings(scope)
  const settings = { ...saved, ...changes }
  const first = addDays(dayOf(scope.clock.now()), 1 - DAYS)
  const days = Array.from({ length: DAYS }, (_, index) => addDays(first, index))
  const plays = await replayPlays(scope, days, settings, settings.freeQuizzes - saved.freeQuizzes)
  const contests = await replayContests(scope, startOfDay(first), settings)
  const resultOf = (side: 'actual' | 'tried'): number =>
    plays[side].fees + contests[side].fees - plays[side].prizes - contests[side].prizes
  return {
    plays,
    contests,
    result: { actual: resultOf('actual'), tried: resultOf('tried') },
    worst: {
      dayOfPlays: worstDayOfPlays(settings),
      saturday: Math.max(0, worstCostOf(saturdayTerms(settings))),
    },
    isCeilingTooLow: isCeilingTooLow(settings),
  }
}

export const economicsAdminRouter = router({
  replay: ownerProcedure
    .input(settingsSchema.partial().prefault({}))
    .query(({ ctx, input }) => replay(ctx.deps, input)),
})
