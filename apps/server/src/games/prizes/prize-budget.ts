import type { Economy } from '@champion/shared/economy'
import { AppError } from '@champion/shared/errors'
import { formatFc } from '@champion/shared/money'
import { GRACE_MS, QUESTION_MS } from '@champion/shared/play'
import type { Settings } from '@champion/shared/settings'
import { addMs, dayOf, MINUTE, startOfDay } from '@champion/shared/time'
import { z } from 'zod'
import { hasStarterInMoneyPool } from '../../bank/questions/pools.ts'
import { carriedTodaySql } from '../../people/account/carried-usage.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { queryRow } from '../../platform/database/rows.ts'
import type { Deps, Scope } from '../../platform/deps.ts'
import { once } from '../../platform/once.ts'
import { alertAdmins } from '../../site/alerts/alert-admins.ts'
import { lowestCeiling, readSettings } from '../../site/settings/settings.service.ts'

export const prizesTodayRow = z.object({
  prizesToday: z.number(),
  trialPrizesToday: z.number(),
  /** Those of the player asked about. */
  winsToday: z.number(),
})
export type PrizesToday = z.infer<typeof prizesTodayRow>

/** One row of `PrizesToday`. Contests are bounded by their seats, and stay outside the budget. */
export function prizesTodaySql(userId: string | null, now: Date): Prisma.Sql {
  return Prisma.sql`
    SELECT coalesce(sum(reward), 0)::float8 AS "prizesToday",
      coalesce(sum(reward) FILTER (WHERE "isTrial"), 0)::float8 AS "trialPrizesToday",
      count(*) FILTER (WHERE "userId" = ${userId}::uuid)::int + ${carriedTodaySql('wins', userId, now)} AS "winsToday"
    FROM prizes_paid_since(${startOfDay(dayOf(now))})`
}

export async function readPrizesToday(scope: Scope): Promise<number> {
  return (await queryRow(scope, prizesTodayRow, prizesTodaySql(null, scope.clock.now())))
    .prizesToday
}

/** The cap that stops a new play, if any. */
export function capReached(
  today: PrizesToday,
  { dailyPrizeBudget: budget, dailyWinsPerPlayer: cap, trialBudgetPercent }: Economy,
  isTrial: boolean,
): 'DAILY_WINS_REACHED' | 'DAILY_BUDGET_REACHED' | 'TRIAL_BUDGET_REACHED' | null {
  if (cap !== null && today.winsToday >= cap) return 'DAILY_WINS_REACHED'
  if (budget === null) return null
  if (today.prizesToday >= budget) return 'DAILY_BUDGET_REACHED'
  const isTrialShareSpent = today.trialPrizesToday * 100 >= budget * trialBudgetPercent
  return isTrial && isTrialShareSpent ? 'TRIAL_BUDGET_REACHED' : null
}

export function budgetRefusal(
  today: PrizesToday,
  economy: Economy,
  isTrial: boolean,
): AppError | null {
  const code = capReached(today, economy, isTrial)
  if (code !== 'DAILY_WINS_REACHED') return code && new AppError(code)
  return new AppError(code, { cap: economy.dailyWinsPerPlayer ?? 0 })
}

/** The most that a day's prize plays can cost; null while either cap is off. */
export function worstDayOfPlays({ dailyPrizeBudget, maxPrizesAtStake }: Economy): number | null {
  return dailyPrizeBudget === null || maxPrizesAtStake === null
    ? null
    : dailyPrizeBudget + maxPrizesAtStake
}

export function isCeilingTooLow(settings: Settings): boolean {
  return (
    worstDayOfPlays(settings) !== null && (settings.maxPrizesAtStake ?? 0) < lowestCeiling(settings)
  )
}

/**
 * Whether a new play fits under the ceiling on prizes at stake. It takes a lock that only starts
 * take, so that they count each other across servers. An answer given in time may be stored late,
 * so a play that seems just expired still counts against the day's total.
 */
export function admitPlaySql(
  { prize, isTrial }: { prize: number; isTrial: boolean },
  { dailyPrizeBudget, maxPrizesAtStake, trialBudgetPercent }: Settings,
  now: Date,
): Prisma.Sql {
  if (dailyPrizeBudget === null || maxPrizesAtStake === null) return Prisma.sql`true`
  const openSince = addMs(now, -QUESTION_MS - GRACE_MS)
  return Prisma.sql`admit_prize_play(${prize}::bigint, ${isTrial}::boolean, ${dailyPrizeBudget}::bigint,
    ${maxPrizesAtStake}::bigint, ${trialBudgetPercent}::int, ${startOfDay(dayOf(now))}::timestamptz,
    ${openSince}::timestamptz, ${addMs(openSince, -MINUTE)}::timestamptz)`
}

/** Anyone can read the starter bank's answers, so real money waits for the operator's decision. */
export async function isHeldForStarterBank(scope: Scope, settings: Settings): Promise<boolean> {
  return (
    scope.config.mode === 'production' &&
    !settings.starterRiskAccepted &&
    hasStarterInMoneyPool(scope)
  )
}

export async function alertOnBudget(deps: Deps): Promise<void> {
  const { dailyPrizeBudget: budget } = await readSettings(deps)
  if (!budget) return
  const spent = await readPrizesToday(deps)
  const percent = [100, 80].find((threshold) => spent * 100 >= budget * threshold)
  if (!percent) return
  const consequence =
    percent === 100 ? ' Aucune nouvelle partie à gains ne démarre avant minuit.' : ''
  await once(deps, `budget:${dayOf(deps.clock.now())}:${budget}:${percent}`, (scope) =>
    alertAdmins(scope, {
      title: `Budget des gains : ${percent} % atteints`,
      text: `${formatFc(spent)} versés aujourd’hui, sur ${formatFc(budget)}.${consequence}`,
      link: { label: 'Ouvrir les réglages', path: '/admin/reglages' },
    }),
  )
}
