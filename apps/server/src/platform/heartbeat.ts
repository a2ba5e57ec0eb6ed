import { addMs, SECOND } from '@champion/shared/time'
import { Prisma } from './database/generated/client.ts'
import type { Deps } from './deps.ts'

export const HEARTBEAT_MS = SECOND
/** A longer silence from every server is an outage. */
const SILENCE_MS = 5 * SECOND

/** For each server, since when it has failed to serve a running clock, until a beat records it. */
const failingSince = new WeakMap<Deps['pulse'], Date>()

/** The heartbeat has its own connection, so it can go on while requests fail. */
export function reportOutage({ pulse }: Deps, since: Date): void {
  const known = failingSince.get(pulse)
  if (!known || since < known) failingSince.set(pulse, since)
}

/** Shows that a server is working, and records the outage before it if there was one. */
export async function beat({ pulse, clock }: Deps): Promise<void> {
  const now = clock.now()
  const reported = failingSince.get(pulse)
  await pulse(Prisma.sql`
    WITH outage AS (
      INSERT INTO outages ("startedAt", "endedAt")
      SELECT since, ${now} FROM (SELECT least(
        (SELECT "beatAt" FROM heartbeat WHERE "beatAt" < ${addMs(now, -SILENCE_MS)}),
        ${reported ?? null}::timestamptz) AS since) silence
      WHERE since IS NOT NULL
      ON CONFLICT ("startedAt") DO UPDATE SET "endedAt" = greatest(outages."endedAt", excluded."endedAt")
    )
    INSERT INTO heartbeat (id, "beatAt") VALUES (1, ${now})
    ON CONFLICT (id) DO UPDATE SET "beatAt" = greatest(heartbeat."beatAt", excluded."beatAt")`)
  if (failingSince.get(pulse) === reported) failingSince.delete(pulse)
}

/** `unconfirmed` is a silence that no beat has ended yet. */
export const OUTAGES = ['recorded', 'unconfirmed'] as const
export type Outage = (typeof OUTAGES)[number]

/** The `Outage` that touches a period, or NULL. */
export function outageBetweenSql(from: Prisma.Sql, to: Prisma.Sql, now: Date): Prisma.Sql {
  return Prisma.sql`CASE
    WHEN EXISTS (SELECT FROM outages o WHERE o."endedAt" > ${from} AND o."startedAt" < ${to}) THEN 'recorded'
    WHEN EXISTS (SELECT FROM heartbeat WHERE "beatAt" < least(${to}, ${addMs(now, -SILENCE_MS)}::timestamptz)) THEN 'unconfirmed'
  END`
}
