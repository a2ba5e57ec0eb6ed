import { addDays, startOfDay } from '@champion/shared/time'
import { daySql } from '../../platform/database/day-sql.ts'
import type { LedgerAccount } from '../../platform/database/generated/enums.ts'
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
  /** Fees and sales, less prizes and losses. */
  result: number
  plays: number
  wins: number
  rightAnswers: number
}

interface Flow {
  day: string
  account: LedgerAccount
  into: number
  outOf: number
}

/** One row for each of `count` days, the last being `lastDay`. */
export async function readDayFigures(
  { db }: Scope,
  lastDay: string,
  count: number,
): Promise<DayFigures[]> {
  const firstDay = addDays(lastDay, 1 - count)
  const [from, to] = [startOfDay(firstDay), startOfDay(addDays(lastDay, 1))]
  const [flows, paid, played] = await Promise.all([
    db.$queryRaw<Flow[]>`
      SELECT day::text, account, "into", "outOf" FROM (
        SELECT ${daySql('"createdAt"')} AS day, account,
          coalesce(sum(amount) FILTER (WHERE amount > 0), 0)::float8 AS "into",
          coalesce(-sum(amount) FILTER (WHERE amount < 0), 0)::float8 AS "outOf"
        FROM ledger_postings WHERE account <> 'wallet' AND "createdAt" >= ${from} AND "createdAt" < ${to}
        GROUP BY 1, 2) flows`,
    db.$queryRaw<Pick<DayFigures, 'day' | 'payouts'>[]>`
      SELECT day::text, payouts FROM (
        SELECT ${daySql('"createdAt"')} AS day, sum(amount)::float8 AS payouts FROM ledger_postings
        WHERE account = 'mobile_money' AND amount > 0 AND "createdAt" >= ${from} AND "createdAt" < ${to}
          AND (SELECT type FROM ledger_entries WHERE id = "entryId") = 'payout'
        GROUP BY 1) paid`,
    db.$queryRaw<Pick<DayFigures, 'day' | 'plays' | 'wins' | 'rightAnswers'>[]>`
      SELECT day::text, plays, wins, "rightAnswers" FROM (
        SELECT ${daySql('"startedAt"')} AS day, count(*)::int AS plays, count("rewardedAt")::int AS wins,
          sum(score)::int AS "rightAnswers"
        FROM plays WHERE kind = 'prize' AND status = 'finished' AND "startedAt" >= ${from} AND "startedAt" < ${to}
        GROUP BY 1) played`,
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
      deposits: payouts - net('mobile_money'),
      payouts,
      fees: net('fees'),
      prizes: flowOf('prizes').outOf,
      sales: net('sales'),
      losses: 0 - net('losses'),
      adjustments: 0 - net('adjustments'),
      result: net('fees') + net('sales') + net('prizes') + net('losses'),
    }
  })
}

/** What players could ask for, and what they already have. */
export async function readOwed({ db }: Scope): Promise<{ wallets: number; withdrawals: number }> {
  const [owed] = await db.$queryRaw<[{ wallets: number; withdrawals: number }]>`
    SELECT (SELECT coalesce(sum(balance), 0) FROM users)::float8 AS wallets,
      (SELECT coalesce(sum(amount), 0) FROM withdrawals WHERE status IN ('pending', 'claimed'))::float8 AS withdrawals`
  return owed
}
