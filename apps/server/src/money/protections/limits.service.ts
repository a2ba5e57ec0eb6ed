import { addMs, DAY, dayOf, startOfDay } from '@champion/shared/time'
import { z } from 'zod'
import { totalsByType } from '../../ledger/history.ts'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { carriedTodaySql } from '../../people/account/carried-usage.ts'
import { tightenMailbox } from '../../people/account/mailbox.ts'
import { later } from '../../people/account/standing.ts'
import { dropQueuedNews } from '../../people/inbox/notify.ts'
import type { Actor } from '../../platform/actor.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { queryRow } from '../../platform/database/rows.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { changeLimit, limitAt, type SpendingLimit } from './limits.rules.ts'
import { stakesSql } from './stakes.ts'

const winRateRow = z.object({
  plays: z.number(),
  wins: z.number(),
})
export type WinRate = z.infer<typeof winRateRow>

export interface PlayerLimits extends SpendingLimit {
  excludedUntil: Date | null
  spentToday: number
  staked: number
  won: number
  /** Stakes less refunds and prizes: above zero, the player has lost money. */
  netSpending: number
  mine: WinRate
  /** All players, over their last 10,000 plays within 30 days. */
  everyone: WinRate
}

/** What a player has staked since midnight in Kinshasa, on plays and contests. */
export function spentTodaySql(userId: string, now: Date): Prisma.Sql {
  const staked = stakesSql(Prisma.sql`${userId}::uuid`, startOfDay(dayOf(now)))
  return Prisma.sql`(${staked} + ${carriedTodaySql('spent', userId, now)})`
}

async function readSum(scope: Scope, sum: Prisma.Sql): Promise<number> {
  const { total } = await queryRow(
    scope,
    z.object({ total: z.number() }),
    Prisma.sql`SELECT ${sum} AS total`,
  )
  return total
}

export function readSpentToday(scope: Scope, userId: string): Promise<number> {
  return readSum(scope, spentTodaySql(userId, scope.clock.now()))
}

export async function readWinRate({ db }: Scope, where: Prisma.PlayWhereInput): Promise<WinRate> {
  const { _count } = await db.play.aggregate({
    where: { ...where, kind: 'prize', status: 'finished' },
    _count: { _all: true, rewardedAt: true },
  })
  return { plays: _count._all, wins: _count.rewardedAt }
}

/** Bounded, because any player can ask for it. */
function readRecentWinRate(scope: Scope): Promise<WinRate> {
  return queryRow(
    scope,
    winRateRow,
    Prisma.sql`
    SELECT count(*)::int AS plays, count("rewardedAt")::int AS wins FROM (
      SELECT "rewardedAt" FROM plays
      WHERE kind = 'prize' AND status = 'finished' AND "startedAt" >= ${addMs(scope.clock.now(), -30 * DAY)}
      ORDER BY "startedAt" DESC LIMIT 10000) recent`,
  )
}

export async function readLimits(scope: Scope, { userId }: Actor): Promise<PlayerLimits> {
  const now = scope.clock.now()
  const player = await scope.db.user.findUniqueOrThrow({ where: { id: userId } })
  const total = await totalsByType(scope, userId)
  const staked = await readSum(scope, stakesSql(Prisma.sql`${userId}::uuid`))
  const won = total('reward', 'contest_prize')
  return {
    ...limitAt(player, now),
    excludedUntil: player.excludedUntil && player.excludedUntil > now ? player.excludedUntil : null,
    spentToday: await readSpentToday(scope, userId),
    staked,
    won,
    netSpending: staked - won,
    mine: await readWinRate(scope, { userId }),
    everyone: await readRecentWinRate(scope),
  }
}

export function setSpendingLimit(
  deps: Deps,
  { userId }: Actor,
  limit: number | null,
): Promise<SpendingLimit> {
  return inTransaction(deps, async (scope) => {
    const data = changeLimit(await lockPlayer(scope, userId), limit, scope.clock.now())
    await scope.db.user.update({ where: { id: userId }, data })
    return data
  })
}

/** An exclusion can be made longer, never shorter. */
export function excludeSelf(deps: Deps, { userId }: Actor, days: number): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const player = await lockPlayer(scope, userId)
    const excludedUntil = later(player.excludedUntil, addMs(scope.clock.now(), days * DAY))
    await scope.db.user.update({ where: { id: userId }, data: { excludedUntil } })
    await tightenMailbox(scope, player, { excludedUntil })
    await dropQueuedNews(scope, userId)
  })
}
