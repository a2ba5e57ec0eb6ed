import { addDays, startOfDay } from '@champion/shared/time'
import { z } from 'zod'
import { readHeld } from '../../money/wallet/wallet.service.ts'
import { OPEN_WITHDRAWAL } from '../../money/withdrawals/request-withdrawal.ts'
import { daySql } from '../../platform/database/day-sql.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { LedgerAccount } from '../../platform/database/generated/enums.ts'
import { queryRows } from '../../platform/database/rows.ts'
import type { Scope } from '../../platform/deps.ts'

export interface DayFigures {
  day: string
  /** Net of the corrections made that day. */
  deposits: number
  payouts: number
  /** Net of refunds. */
  fees: number
  prizes: number
  sales: number
  /** What corrections of deposits could not take back. */
  losses: number
  /** Added to wallets by admins, less what they took out and what players gave up. */
  adjustments: number
  providerFees: number
  /** Fees and sales, less prizes, losses and the provider's fees. */
  result: number
  plays: number
  wins: number
  rightAnswers: number
}

const flowRow = z.object({
  day: z.string(),
  account: z.enum(LedgerAccount),
  into: z.number(),
  outOf: z.number(),
})
type Flow = z.infer<typeof flowRow>

const paidRow = z.object({ day: z.string(), payouts: z.number() })
const playedRow = z.object({
  day: z.string(),
  plays: z.number(),
  wins: z.number(),
  rightAnswers: z.number(),
})

/** One row for each of `count` days, the last being `lastDay`. */
export async function readDayFigures(
  scope: Scope,
  lastDay: string,
  count: number,
): Promise<DayFigures[]> {
  const firstDay = addDays(lastDay, 1 - count)
  const [from, to] = [startOfDay(firstDay), startOfDay(addDays(lastDay, 1))]
  const [flows, paid, played] = await Promise.all([
    queryRows(
      scope,
      flowRow,
      Prisma.sql`
      SELECT day::text, account, "into", "outOf" FROM (
        SELECT ${daySql('"createdAt"')} AS day, account,
          coalesce(sum(amount) FILTER (WHERE amount > 0), 0)::float8 AS "into",
          coalesce(-sum(amount) FILTER (WHERE amount < 0), 0)::float8 AS "outOf"
        FROM ledger_postings WHERE account <> 'wallet' AND "createdAt" >= ${from} AND "createdAt" < ${to}
        GROUP BY 1, 2) flows`,
    ),
    queryRows(
      scope,
      paidRow,
      Prisma.sql`
      SELECT day::text, payouts FROM (
        SELECT ${daySql('"decidedAt"')} AS day, sum(amount)::float8 AS payouts FROM withdrawals
        WHERE status = 'paid' AND "decidedAt" >= ${from} AND "decidedAt" < ${to}
        GROUP BY 1) paid`,
    ),
    queryRows(
      scope,
      playedRow,
      Prisma.sql`
      SELECT day::text, plays, wins, "rightAnswers" FROM (
        SELECT ${daySql('"startedAt"')} AS day, count(*)::int AS plays, count("rewardedAt")::int AS wins,
          sum(score)::int AS "rightAnswers"
        FROM plays WHERE kind = 'prize' AND status = 'finished' AND "startedAt" >= ${from} AND "startedAt" < ${to}
        GROUP BY 1) played`,
    ),
  ])

  return Array.from({ length: count }, (_, index) => {
    const day = addDays(firstDay, index)
    const flowOf = (account: LedgerAccount): Pick<Flow, 'into' | 'outOf'> =>
      flows.find((flow) => flow.day === day && flow.account === account) ?? { into: 0, outOf: 0 }
    const net = (account: LedgerAccount): number => flowOf(account).into - flowOf(account).outOf
    const payouts = paid.find((row) => row.day === day)?.payouts ?? 0
    return {
      plays: 0,
      wins: 0,
      rightAnswers: 0,
      ...played.find((row) => row.day === day),
      day,
      deposits: payouts - net('mobile_money') - net('provider_float') - net('provider_fees'),
      payouts,
      fees: net('fees'),
      prizes: flowOf('prizes').outOf,
      sales: net('sales'),
      losses: 0 - net('losses'),
      adjustments: 0 - net('adjustments'),
      providerFees: 0 - net('provider_fees'),
      result: net('fees') + net('sales') + net('prizes') + net('losses') + net('provider_fees'),
    }
  })
}

export interface Owed {
  wallets: number
  withdrawals: number
  /** From the old site, and not accepted yet. */
  held: number
}

/** What players could ask for, and what they already have. */
export async function readOwed(scope: Scope): Promise<Owed> {
  const { db } = scope
  const wallets = await db.user.aggregate({ _sum: { balance: true } })
  const asked = await db.withdrawal.aggregate({ where: OPEN_WITHDRAWAL, _sum: { amount: true } })
  return {
    wallets: wallets._sum.balance ?? 0,
    withdrawals: asked._sum.amount ?? 0,
    held: await readHeld(scope),
  }
}
