import { dayOf } from '@champion/shared/time'
import { z } from 'zod'
import { Prisma } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import { keyedHash } from '../../platform/secrets.ts'

/** What one account used up: trials in all, and the rest on `day`. */
export const usageSchema = z.object({
  origin: z.string(),
  trials: z.int(),
  day: z.string(),
  plays: z.int(),
  wins: z.int(),
  spent: z.int(),
})

export type Usage = z.infer<typeof usageSchema>

export function originOf({ secret }: Scope, account: string): string {
  return keyedHash(secret, `account:${account}`)
}

/** What a player's former accounts add to one of today's counts. */
export function carriedTodaySql(
  count: 'plays' | 'wins' | 'spent',
  userId: string | null,
  now: Date,
): Prisma.Sql {
  return Prisma.sql`(SELECT coalesce(sum(${Prisma.raw(count)}), 0)::int FROM carried_usage
    WHERE "userId" = ${userId}::uuid AND day = ${dayOf(now)})`
}

export function readCarriedUsage({ db }: Scope, userId: string): Promise<Usage[]> {
  return db.carriedUsage.findMany({ where: { userId }, omit: { userId: true } })
}

/** A total, less the part of it that came from other accounts. */
export function ownShare(total: number, carried: Usage[], count: 'trials' | 'spent'): number {
  return Math.max(0, total - carried.reduce((sum, usage) => sum + usage[count], 0))
}

/** Two readings of one account, taken at different times. */
function fuller(a: Usage, b: Usage): Usage {
  const trials = Math.max(a.trials, b.trials)
  if (a.day !== b.day) return { ...(a.day > b.day ? a : b), trials }
  return {
    ...a,
    trials,
    plays: Math.max(a.plays, b.plays),
    wins: Math.max(a.wins, b.wins),
    spent: Math.max(a.spent, b.spent),
  }
}

/** Records usage against a locked player. Returns the trials that they did not carry yet. */
export async function carryUsage(scope: Scope, userId: string, usages: Usage[]): Promise<number> {
  let newTrials = 0
  for (const usage of usages) {
    // An unlinked Telegram account that is linked again brings back the player's own.
    if (usage.origin === originOf(scope, userId)) continue
    const where = { userId_origin: { userId, origin: usage.origin } }
    const known = await scope.db.carriedUsage.findUnique({ where })
    const update = known ? fuller(known, usage) : usage
    await scope.db.carriedUsage.upsert({ where, create: { ...usage, userId }, update })
    newTrials += update.trials - (known?.trials ?? 0)
  }
  return newTrials
}
