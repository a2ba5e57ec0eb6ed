import { addMs, dayOf, startOfDay } from '@champion/shared/time'
import { UNSEEN_FOR_MS } from '../../bank/questions/draw.ts'
import { limitAt } from '../../money/protections/limits.rules.ts'
import { readSpentToday } from '../../money/protections/limits.service.ts'
import {
  originOf,
  ownShare,
  readCarriedUsage,
  type Usage,
} from '../../people/account/carried-usage.ts'
import type { Trace } from '../../people/account/identity-trace.ts'
import { stricterStanding } from '../../people/account/standing.ts'
import type { User } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'

async function readUsage(scope: Scope, { id: userId, trialsUsed }: User): Promise<Usage[]> {
  const day = dayOf(scope.clock.now())
  const today = { gte: startOfDay(day) }
  const prizePlays = { userId, kind: 'prize' } as const
  const carried = await readCarriedUsage(scope, userId)
  const carriedToday = carried.filter((usage) => usage.day === day)
  const own = {
    origin: originOf(scope, userId),
    trials: ownShare(trialsUsed, carried, 'trials'),
    day,
    plays: await scope.db.play.count({
      where: { ...prizePlays, startedAt: today, status: { not: 'refunded' } },
    }),
    wins: await scope.db.play.count({ where: { ...prizePlays, rewardedAt: today } }),
    spent: ownShare(await readSpentToday(scope, userId), carriedToday, 'spent'),
  }
  return [own, ...carried]
}

/** All that a locked player's next account must start from. Counts, and none of their history. */
export async function traceOf(scope: Scope, player: User): Promise<Trace> {
  const now = scope.clock.now()
  return {
    ...stricterStanding(player),
    trialsUsed: player.trialsUsed,
    trialsWithheld: player.trialsWithheld && 'unlinkedTelegram',
    spendingLimit: limitAt(player, now).spendingLimit,
    usage: await readUsage(scope, player),
    seen: await scope.db.questionView.findMany({
      where: { userId: player.id },
      select: { questionId: true, seenAt: true },
    }),
    seenUntil: addMs(now, UNSEEN_FOR_MS),
  }
}
