import { dayOf, startOfDay } from '@champion/shared/time'
import { listDeskContests } from '../../games/contest/contest-desk.ts'
import { redressOf } from '../../games/modes.ts'
import {
  isCeilingTooLow,
  readPrizesToday,
  worstDayOfPlays,
} from '../../games/prizes/prize-budget.ts'
import type { Deps } from '../../platform/deps.ts'
import { readSettings } from '../../site/settings/settings.service.ts'
import { ownerProcedure, router } from '../../transport/trpc.ts'

export interface WorstDay {
  budget: number | null
  maxPrizesAtStake: number | null
  /** The most that a day's prize plays can cost; null while either cap is off. */
  prizePlays: number | null
  paidToday: number
  /** The ceiling is too low for a trial to start. */
  isCeilingTooLow: boolean
  /** Prizes less fees of the contests to come, at worst. */
  contests: number
  /** Wins paid today after a report, which no cap blocks. */
  upheldToday: number
  /** The wins that the open reports could add. */
  openReports: number
}

async function readWorstDay(deps: Deps): Promise<WorstDay> {
  const { db, clock } = deps
  const settings = await readSettings(deps)
  const { dailyPrizeBudget: budget, maxPrizesAtStake } = settings
  const prizePlays = worstDayOfPlays(settings)
  const contests = (await listDeskContests(deps)).filter(({ status }) => status === 'scheduled')
  const upheld = await db.play.aggregate({
    where: {
      rewardedAt: { gte: startOfDay(dayOf(clock.now())) },
      reports: { some: { isChoiceAccepted: true } },
    },
    _sum: { reward: true },
  })
  const reported = await db.play.findMany({
    where: { status: 'finished', rewardedAt: null, reports: { some: { status: 'open' } } },
    select: {
      id: true,
      kind: true,
      prize: true,
      score: true,
      _count: { select: { reports: { where: { status: 'open' } } } },
    },
  })
  let openReports = 0
  for (const play of reported)
    openReports += await redressOf(play).prizeAt(deps, play, play.score + play._count.reports)
  return {
    budget,
    maxPrizesAtStake,
    prizePlays,
    paidToday: await readPrizesToday(deps),
    isCeilingTooLow: isCeilingTooLow(settings),
    contests: contests.reduce((sum, { worstCost }) => sum + Math.max(0, worstCost), 0),
    upheldToday: upheld._sum.reward ?? 0,
    openReports,
  }
}

export const prizesAdminRouter = router({
  worstDay: ownerProcedure.query(({ ctx }) => readWorstDay(ctx.deps)),
})
