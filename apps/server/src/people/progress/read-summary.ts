import { DAILY_XP_CAP, levelOf } from '@champion/shared/progress'
import { addDays, dayOf } from '@champion/shared/time'
import { z } from 'zod'
import type { Actor } from '../../platform/actor.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { queryRow } from '../../platform/database/rows.ts'
import type { Scope } from '../../platform/deps.ts'
import { unreadCountSql } from '../inbox/read-inbox.ts'
import { DEFAULT_GOAL } from './earn-xp.ts'
import { type Streak, streakOf } from './streak.ts'

export interface ProgressSummary extends Streak {
  xp: number
  level: number
  dailyGoal: number
  todayXp: number
  /** Whether today's XP has reached its cap. */
  isCapped: boolean
  /** The last seven days, ending today. */
  days: { day: string; keepsStreak: boolean }[]
  unreadNotices: number
}

const progressRow = z.object({
  dailyGoal: z.number().nullable(),
  activityDays: z.array(z.object({ day: z.string(), xp: z.number(), keepsStreak: z.boolean() })),
  countedToday: z.number(),
  unreadNotices: z.number(),
})

/** One statement, as every page of a player asks for it. */
export async function readProgress(scope: Scope, { userId }: Actor): Promise<ProgressSummary> {
  const now = scope.clock.now()
  const today = dayOf(now)
  const { dailyGoal, activityDays, countedToday, unreadNotices } = await queryRow(
    scope,
    progressRow,
    Prisma.sql`
    SELECT "dailyGoal", ${unreadCountSql(userId, now)} AS "unreadNotices",
      (SELECT coalesce(json_agg(json_build_object('day', day, 'xp', xp, 'keepsStreak', "keepsStreak")), '[]')
        FROM activity_days WHERE "userId" = u.id) AS "activityDays",
      (SELECT coalesce(sum(amount), 0)::int FROM xp_events
        WHERE "userId" = u.id AND "countedOn" = ${today}) AS "countedToday"
    FROM users u WHERE id = ${userId}::uuid`,
  )
  const xp = activityDays.reduce((sum, day) => sum + day.xp, 0)
  const kept = activityDays.filter(({ keepsStreak }) => keepsStreak).map(({ day }) => day)
  return {
    xp,
    level: levelOf(xp),
    ...streakOf(kept, today),
    dailyGoal: dailyGoal ?? DEFAULT_GOAL,
    todayXp: activityDays.find(({ day }) => day === today)?.xp ?? 0,
    isCapped: countedToday >= DAILY_XP_CAP,
    days: Array.from({ length: 7 }, (_, index) => {
      const day = addDays(today, index - 6)
      return { day, keepsStreak: kept.includes(day) }
    }),
    unreadNotices,
  }
}
