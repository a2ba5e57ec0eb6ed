import { AppError } from '@champion/shared/errors'
import { addMs } from '@champion/shared/time'
import { z } from 'zod'
import { Prisma } from './database/generated/client.ts'
import { queryRow } from './database/rows.ts'
import type { Scope } from './deps.ts'
import { keyedHash } from './secrets.ts'

export interface Limit {
  name: string
  max: number
  windowMs: number
}

const USE_ROW = z.object({ count: z.number(), resetsAt: z.date() })

// Subjects are e-mail and network addresses, which have no reason to be stored in clear.
function keyOf(scope: Scope, limit: Limit, subject: string): string {
  return `${limit.name}:${keyedHash(scope.secret, subject)}`
}

/** Counts one use, across all servers. Returns how long to wait if it is one too many, else 0. */
export async function countUse(scope: Scope, limit: Limit, subject: string): Promise<number> {
  const now = scope.clock.now()
  const use = await queryRow(
    scope,
    USE_ROW,
    Prisma.sql`
    INSERT INTO rate_limits AS used (key, count, "resetsAt")
    VALUES (${keyOf(scope, limit, subject)}, 1, ${addMs(now, limit.windowMs)})
    ON CONFLICT (key) DO UPDATE SET
      count = CASE WHEN used."resetsAt" <= ${now} THEN 1 ELSE used.count + 1 END,
      "resetsAt" = CASE WHEN used."resetsAt" <= ${now} THEN excluded."resetsAt" ELSE used."resetsAt" END
    RETURNING count, "resetsAt"`,
  )
  return use.count > limit.max ? use.resetsAt.getTime() - now.getTime() : 0
}

export async function enforceLimit(scope: Scope, limit: Limit, subject: string): Promise<void> {
  const waitMs = await countUse(scope, limit, subject)
  if (waitMs > 0) throw new AppError('TOO_MANY_ATTEMPTS', { waitMs })
}

/** How long until a use is left, without counting one. */
export async function waitForUse(scope: Scope, limit: Limit, subject: string): Promise<number> {
  const used = await scope.db.rateLimit.findUnique({ where: { key: keyOf(scope, limit, subject) } })
  const isSpent = used !== null && used.count >= limit.max
  return isSpent ? Math.max(0, used.resetsAt.getTime() - scope.clock.now().getTime()) : 0
}

/** Refuses when no use is left, without counting one. */
export async function assertUseLeft(scope: Scope, limit: Limit, subject: string): Promise<void> {
  const waitMs = await waitForUse(scope, limit, subject)
  if (waitMs > 0) throw new AppError('TOO_MANY_ATTEMPTS', { waitMs })
}

export async function resetLimit(scope: Scope, limit: Limit, subject: string): Promise<void> {
  await scope.db.rateLimit.deleteMany({ where: { key: keyOf(scope, limit, subject) } })
}
