import { QUESTIONS_PER_PLAY } from '@champion/shared/play'
import { dayOf, startOfDay } from '@champion/shared/time'
import { listDeskContests } from '../../games/contest/contest-desk.ts'
import { readPrizesToday } from '../../games/prizes/prize-budget.ts'
import type { Deps } from '../../platform/deps.ts'
import { lowestCeiling, readSettings } from '../../site/settings/settings.service.ts'
import { adminProcedure, router } from '../../transport/trpc.ts'

export interface WorstDay {
  budget: number | null
  maxPrizesAtStake: number | null
  /** The most that a day's prize plays can cost; null while either cap is off. */
  prizePlays: number | null
  paidToday: number
  /** The ceiling is too low for a trial to start. */
  isCeilingTooLow: boolean
  /** Prizes less fees of the contests to come, if every seat is taken and wins. */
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
  const prizePlays = budget === null || maxPrizesAtStake === null ? null : budget + maxPrizesAtStake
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
      prize: true,
      score: true,
      _count: { select: { reports: { where: { status: 'open' } } } },
    },
  })
  return {
    budget,
    maxPrizesAtStake,
    prizePlays,
    paidToday: await readPrizesToday(deps),
    isCeilingTooLow: prizePlays !== null && (maxPrizesAtStake ?? 0) < lowestCeiling(settings),
    contests: contests.reduce((sum, { worstCost }) => sum + Math.max(0, worstCost), 0),
    upheldToday: upheld._sum.reward ?? 0,
    openReports: reported
      .filter(({ score, _count }) => score + _count.reports >= QUESTIONS_PER_PLAY)
      .reduce((sum, { prize }) => sum + prize, 0),
  }
}

export const prizesAdminRouter = router({
  worstDay: adminProcedure.query(({ ctx }) => readWorstDay(ctx.deps)),
})
