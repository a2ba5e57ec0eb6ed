import { addDays, startOfDay, weekOf } from '@champion/shared/time'
import type { Actor } from '../../platform/actor.ts'
import type { Scope } from '../../platform/deps.ts'
import { type Face, FACE_FIELDS, faceOf } from '../account/names.ts'
import { lastWeekOf } from './join-league.ts'
import { bestFirst, tierAfter } from './league.rules.ts'

export interface League {
  tier: number
  endsAt: Date
  /** Empty until the player's first XP of the week. `move` is what the close would do now. */
  rows: (Face & { rank: number; xp: number; school: string | null; move: number; isMe: boolean })[]
  lastWeek: { rank: number; move: number } | null
}

export async function readLeague(scope: Scope, { userId }: Actor): Promise<League> {
  const { db, clock } = scope
  const week = weekOf(clock.now())
  const mine = await db.leagueMember.findUnique({ where: { userId_week: { userId, week } } })
  const last = await lastWeekOf(scope, userId, week)
  const members = mine
    ? await db.leagueMember.findMany({
        where: { week, pool: mine.pool, groupNo: mine.groupNo },
        include: { user: { select: { ...FACE_FIELDS, school: { select: { name: true } } } } },
      })
    : []
  const lastTier = last?.nextTier ?? last?.tier ?? 0
  return {
    tier: mine?.tier ?? lastTier,
    endsAt: startOfDay(addDays(week, 7)),
    rows: bestFirst(members).map(({ user, tier, xp }, index) => ({
      ...faceOf(user),
      rank: index + 1,
      xp,
      school: user.school?.name ?? null,
      move: tierAfter(tier, index + 1, members.length) - tier,
      isMe: user.id === userId,
    })),
    lastWeek:
      last?.rank && last.week === addDays(week, -7)
        ? { rank: last.rank, move: lastTier - last.tier }
        : null,
  }
}
