import { DAILY_XP_CAP } from '@champion/shared/progress'
import { addDays, dayOf, weekOf } from '@champion/shared/time'
import { lockPlayer } from '../../ledger/lock-player.ts'
import type { Actor } from '../../platform/actor.ts'
import type { User } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { addLeagueXp } from '../leagues/join-league.ts'

export interface Earning {
  /** Names what earned it. A player earns each key once. */
  key: string
  amount: number
  day: string
}

export const DEFAULT_GOAL = 50
/** Work that a phone kept longer than this counts for the day it arrives. */
const LATEST_DAYS = 7

/** The day that something played at `playedAt`, by the phone's word, is counted for. */
export function dayPlayed({ clock }: Scope, player: User, playedAt: Date): string {
  const today = dayOf(clock.now())
  const day = dayOf(playedAt)
  return day < addDays(today, -LATEST_DAYS) || day < dayOf(player.createdAt) ? today : day
}

export async function markActive(
  { db }: Tx,
  player: User,
  day: string,
  { xp = 0, keepsStreak = false } = {},
): Promise<void> {
  const goal = player.dailyGoal ?? DEFAULT_GOAL
  await db.$executeRaw`
    INSERT INTO activity_days AS known ("userId", day, xp, "keepsStreak")
    VALUES (${player.id}::uuid, ${day}, ${xp}, ${keepsStreak || xp >= goal})
    ON CONFLICT ("userId", day) DO UPDATE SET xp = known.xp + excluded.xp,
      "keepsStreak" = known."keepsStreak" OR excluded."keepsStreak" OR known.xp + excluded.xp >= ${goal}`
}

/**
 * The one way to give XP, to a locked player. Each day named is marked as played, even for nothing.
 * What the day's cap shuts out is not recorded, so it can be earned another day.
 */
export async function earnXp(scope: Tx, player: User, earnings: Earning[]): Promise<void> {
  const { db, clock } = scope
  const userId = player.id
  const countedOn = dayOf(clock.now())
  const known = await db.xpEvent.findMany({
    where: { userId, OR: [{ countedOn }, { key: { in: earnings.map(({ key }) => key) } }] },
  })
  const earned = new Set(known.map(({ key }) => key))
  let room = DAILY_XP_CAP - total(known.filter((event) => event.countedOn === countedOn))
  const events = earnings.flatMap(({ key, day, amount: offered }) => {
    const amount = Math.min(offered, room)
    if (amount <= 0 || earned.has(key)) return []
    earned.add(key)
    room -= amount
    return [{ userId, key, amount, day, countedOn }]
  })

  for (const day of new Set(earnings.map((earning) => earning.day)))
    await markActive(scope, player, day, { xp: total(events.filter((event) => event.day === day)) })
  if (events.length === 0) return
  await db.xpEvent.createMany({ data: events })
  await addLeagueXp(scope, userId, total(events))
}

function total(events: { amount: number }[]): number {
  return events.reduce((sum, { amount }) => sum + amount, 0)
}

/** After a merge. Each day stays capped in the league, or guests could be farmed for it. */
export async function recountXp({ db, clock }: Scope, userId: string): Promise<void> {
  const week = weekOf(clock.now())
  await db.$executeRaw`
    UPDATE activity_days a SET xp = (
      SELECT coalesce(sum(amount), 0) FROM xp_events WHERE "userId" = a."userId" AND day = a.day)
    WHERE "userId" = ${userId}::uuid`
  await db.$executeRaw`
    UPDATE league_members SET xp = (
      SELECT coalesce(sum(xp), 0) FROM (
        SELECT least(sum(amount), ${DAILY_XP_CAP}) AS xp FROM xp_events
        WHERE "userId" = ${userId}::uuid AND "countedOn" >= ${week} GROUP BY "countedOn") days)
    WHERE "userId" = ${userId}::uuid AND week = ${week}`
}

export function chooseGoal(deps: Deps, { userId }: Actor, dailyGoal: number): Promise<void> {
  return inTransaction(deps, async (scope) => {
    await lockPlayer(scope, userId)
    await scope.db.user.update({ where: { id: userId }, data: { dailyGoal } })
    await scope.db.activityDay.updateMany({
      where: { userId, day: dayOf(scope.clock.now()), xp: { gte: dailyGoal } },
      data: { keepsStreak: true },
    })
  })
}
