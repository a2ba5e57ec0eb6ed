import type { Economy } from '@champion/shared/economy'
import { QUESTIONS_PER_PLAY } from '@champion/shared/play'
import { rewardFor } from '@champion/shared/rewards'
import { addDays, startOfDay } from '@champion/shared/time'
import { z } from 'zod'
import { capReached } from '../../games/prizes/prize-budget.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { queryRows } from '../../platform/database/rows.ts'
import type { Scope } from '../../platform/deps.ts'

export interface Takings {
  fees: number
  prizes: number
}

export interface ReplayedPlays {
  plays: number
  refused: number
  actual: Takings
  tried: Takings
  /** Fees less prizes on the replay's worst day. */
  lowestDay: number
}

const playRow = z.object({
  userId: z.string(),
  isPerfect: z.boolean(),
  fee: z.number(),
  reward: z.number(),
})
const trialsRow = z.object({ id: z.string(), trials: z.number() })

const FINISHED = Prisma.sql`kind = 'prize' AND status = 'finished'`

/** The trials that each player had when the period began. A new grant reaches only its newcomers. */
async function readTrials(
  scope: Scope,
  from: Date,
  extraTrials: number,
): Promise<Map<string, number>> {
  const rows = await queryRows(
    scope,
    trialsRow,
    Prisma.sql`
    SELECT id, "freeQuizzesLeft" + used + CASE WHEN "createdAt" >= ${from} THEN ${extraTrials}::int ELSE 0 END AS trials
    FROM users JOIN (
      SELECT "userId" AS id, count(*) FILTER (WHERE "isTrial")::int AS used FROM plays
      WHERE ${FINISHED} AND "startedAt" >= ${from} GROUP BY 1) played USING (id)`,
  )
  return new Map(rows.map(({ id, trials }) => [id, trials]))
}

/** Runs each day's plays again, in order and with the same scores, through the real caps. */
export async function replayPlays(
  scope: Scope,
  days: string[],
  economy: Economy,
  extraTrials: number,
): Promise<ReplayedPlays> {
  const trialsLeft = await readTrials(scope, startOfDay(days[0] ?? ''), extraTrials)
  const actual = { fees: 0, prizes: 0 }
  const tried = { fees: 0, prizes: 0 }
  const counts = { plays: 0, refused: 0, lowestDay: 0 }
  for (const day of days) {
    const plays = await queryRows(
      scope,
      playRow,
      Prisma.sql`
      SELECT "userId", score = ${QUESTIONS_PER_PLAY} AS "isPerfect", fee, reward FROM plays
      WHERE ${FINISHED} AND "startedAt" >= ${startOfDay(day)} AND "startedAt" < ${startOfDay(addDays(day, 1))}
      ORDER BY "startedAt", id`,
    )
    const wins = new Map<string, number>()
    const paid = { prizesToday: 0, trialPrizesToday: 0 }
    let fees = 0
    for (const { userId, isPerfect, fee, reward } of plays) {
      actual.fees += fee
      actual.prizes += reward
      const today = { ...paid, winsToday: wins.get(userId) ?? 0 }
      const trials = trialsLeft.get(userId) ?? 0
      // A player who is refused a trial pays instead.
      const isTrial = trials > 0 && !capReached(today, economy, true)
      if (capReached(today, economy, isTrial)) {
        counts.refused++
        continue
      }
      if (isTrial) trialsLeft.set(userId, trials - 1)
      else fees += economy.quizFee
      const prize = isPerfect ? rewardFor(economy, isTrial) : 0
      if (prize > 0) wins.set(userId, today.winsToday + 1)
      paid.prizesToday += prize
      if (isTrial) paid.trialPrizesToday += prize
    }
    counts.plays += plays.length
    counts.lowestDay = Math.min(counts.lowestDay, fees - paid.prizesToday)
    tried.fees += fees
    tried.prizes += paid.prizesToday
  }
  return { ...counts, actual, tried }
}
