import { addMs, SECOND } from '@champion/shared/time'
import { Prisma } from './database/generated/client.ts'
import type { Deps } from './deps.ts'

export const HEARTBEAT_MS = SECOND
/** A longer silence from every server is an outage. */
const SILENCE_MS = 5 * SECOND

/** Shows that a server is working, and records the silence before it if there was one. */
export async function beat({ db, clock }: Deps): Promise<void> {
  const now = clock.now()
  await db.$executeRaw`
    WITH outage AS (
      INSERT INTO outages ("startedAt", "endedAt")
      SELECT "beatAt", ${now} FROM heartbeat WHERE "beatAt" < ${addMs(now, -SILENCE_MS)}
      ON CONFLICT DO NOTHING
    )
    INSERT INTO heartbeat (id, "beatAt") VALUES (1, ${now})
    ON CONFLICT (id) DO UPDATE SET "beatAt" = greatest(heartbeat."beatAt", excluded."beatAt")`
}

/** Whether an outage touches a period, be it one that no beat has recorded yet. */
export function outageBetweenSql(from: Prisma.Sql, to: Prisma.Sql, now: Date): Prisma.Sql {
  return Prisma.sql`(
    EXISTS (SELECT FROM outages o WHERE o."endedAt" > ${from} AND o."startedAt" < ${to})
    OR EXISTS (SELECT FROM heartbeat WHERE "beatAt" < least(${to}, ${addMs(now, -SILENCE_MS)}::timestamptz))
  )`
}
