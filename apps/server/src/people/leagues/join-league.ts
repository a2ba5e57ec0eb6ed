import { addDays, weekOf } from '@champion/shared/time'
import type { LeagueMember } from '../../platform/database/generated/client.ts'
import type { Scope, Tx } from '../../platform/deps.ts'
import { closeGroups } from './close-weeks.ts'
import { ENOUGH_FOR_TIERS, GROUP_SIZE, MIXED_POOL } from './league.rules.ts'

export function lastWeekOf(
  { db }: Scope,
  userId: string,
  before: string,
): Promise<LeagueMember | null> {
  return db.leagueMember.findFirst({
    where: { userId, week: { lt: before } },
    orderBy: { week: 'desc' },
  })
}

/** A week without XP changes nothing. One that the job has not reached yet is closed first. */
async function tierFor(scope: Tx, userId: string, week: string): Promise<number> {
  const last = await lastWeekOf(scope, userId, week)
  if (!last || last.nextTier !== null) return last?.nextTier ?? 0
  await closeGroups(scope, [last])
  return (await lastWeekOf(scope, userId, week))?.nextTier ?? 0
}

/** For a locked player, whose first XP of the week gives them the next free place in a group. */
export async function addLeagueXp(scope: Tx, userId: string, xp: number): Promise<void> {
  const { db, clock } = scope
  const scoredAt = clock.now()
  const week = weekOf(scoredAt)
  const { count } = await db.leagueMember.updateMany({
    where: { userId, week },
    data: { xp: { increment: xp }, scoredAt },
  })
  if (count > 0) return

  const tier = await tierFor(scope, userId, week)
  const before = await db.leaguePool.aggregate({
    where: { week: addDays(week, -7) },
    _sum: { taken: true },
  })
  const pool = (before._sum.taken ?? 0) < ENOUGH_FOR_TIERS ? MIXED_POOL : tier
  // One statement, and the last: the week's other newcomers wait on this count until the commit.
  await db.$executeRaw`
    WITH place AS (
      INSERT INTO league_pools AS known (week, pool, taken) VALUES (${week}, ${pool}, 1)
      ON CONFLICT (week, pool) DO UPDATE SET taken = known.taken + 1 RETURNING taken)
    INSERT INTO league_members ("userId", week, tier, pool, "groupNo", xp, "scoredAt")
    SELECT ${userId}::uuid, ${week}, ${tier}::int, ${pool}::int, (taken - 1) / ${GROUP_SIZE}::int, ${xp}::int, ${scoredAt}::timestamptz
    FROM place`
}
