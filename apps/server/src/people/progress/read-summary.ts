import { DAILY_XP_CAP, levelOf } from '@champion/shared/progress'
import { addDays, dayOf } from '@champion/shared/time'
import type { Actor } from '../../platform/actor.ts'
import type { Scope } from '../../platform/deps.ts'
import { countUnread } from '../inbox/read-inbox.ts'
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

export async function readProgress(scope: Scope, { userId }: Actor): Promise<ProgressSummary> {
  const { db, clock } = scope
  const today = dayOf(clock.now())
  const { dailyGoal, activityDays } = await db.user.findUniqueOrThrow({
    where: { id: userId },
    select: { dailyGoal: true, activityDays: { omit: { userId: true } } },
  })
  const counted = await db.xpEvent.aggregate({
    where: { userId, countedOn: today },
    _sum: { amount: true },
  })
  const xp = activityDays.reduce((sum, day) => sum + day.xp, 0)
  const kept = activityDays.filter(({ keepsStreak }) => keepsStreak).map(({ day }) => day)
  return {
    xp,
    level: levelOf(xp),
    ...streakOf(kept, today),
    dailyGoal: dailyGoal ?? DEFAULT_GOAL,
    todayXp: activityDays.find(({ day }) => day === today)?.xp ?? 0,
    isCapped: (counted._sum.amount ?? 0) >= DAILY_XP_CAP,
    days: Array.from({ length: 7 }, (_, index) => {
      const day = addDays(today, index - 6)
      return { day, keepsStreak: kept.includes(day) }
    }),
    unreadNotices: await countUnread(scope, userId),
  }
}
