import { addDays, dayOf, startOfDay } from '@champion/shared/time'
import { z } from 'zod'
import { daySql } from '../../platform/database/day-sql.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { queryRow } from '../../platform/database/rows.ts'
import type { Scope } from '../../platform/deps.ts'

/** Of `cohort` newcomers, `returned` played again on that very day after. */
const returnRate = z.object({ cohort: z.number(), returned: z.number() })

const audienceRow = z.object({
  days: z.array(z.object({ day: z.string(), players: z.number() })),
  /** Different players in the last seven days, and in the seven before. */
  week: z.number(),
  weekBefore: z.number(),
  afterOneDay: returnRate,
  afterSevenDays: returnRate,
  /** The period's new guests, and how many of them have since got each kind of account. */
  guests: z.object({ started: z.number(), free: z.number(), full: z.number() }),
})

export type Audience = z.infer<typeof audienceRow>

const DAYS = 30

/** A player is anyone who answered a question or finished a lesson. A deleted account leaves the figures. */
export function readAudience(scope: Scope): Promise<Audience> {
  const today = dayOf(scope.clock.now())
  const first = addDays(today, 1 - DAYS)
  const returning = (after: number): Prisma.Sql => Prisma.sql`(
    SELECT json_build_object('cohort', count(*), 'returned', count(a."userId"))
    FROM newcomers n LEFT JOIN active a ON a."userId" = n.id AND a.day = n.day + ${after}::int
    WHERE n.day + ${after}::int < ${today}::date)`
  const playersOver = (from: number, to: number): Prisma.Sql => Prisma.sql`(
    SELECT count(*)::int FROM (
      SELECT DISTINCT "userId" FROM active WHERE day BETWEEN ${addDays(today, from)}::date AND ${addDays(today, to)}::date) players)`
  return queryRow(
    scope,
    audienceRow,
    Prisma.sql`
    WITH active AS MATERIALIZED (
      SELECT "userId", day::date FROM activity_days WHERE day >= ${first}
      UNION SELECT "userId", ${daySql('"startedAt"')} FROM plays WHERE "startedAt" >= ${startOfDay(first)}
    ), newcomers AS MATERIALIZED (
      SELECT id, ${daySql('since')} AS day FROM (
        SELECT id, least("createdAt", (SELECT min("createdAt") FROM users WHERE "mergedIntoId" = u.id)) AS since
        FROM users u WHERE "createdAt" >= ${startOfDay(first)} AND "closedAt" IS NULL AND NOT "isAdmin") accounts
      WHERE since >= ${startOfDay(first)}
    )
    SELECT (
        SELECT json_agg(json_build_object('day', day, 'players', coalesce(players, 0)) ORDER BY day)
        FROM (SELECT ${first}::date + n AS day FROM generate_series(0, ${DAYS - 1}::int) n) days
        LEFT JOIN (SELECT day, count(*) AS players FROM active GROUP BY day) counts USING (day)
      ) AS days,
      ${playersOver(-6, 0)} AS week, ${playersOver(-13, -7)} AS "weekBefore",
      ${returning(1)} AS "afterOneDay", ${returning(7)} AS "afterSevenDays",
      (SELECT json_build_object('started', count(*),
          'free', count(*) FILTER (WHERE g."keptAt" IS NOT NULL AND heir."isFreeSide" IS NOT FALSE),
          'full', count(*) FILTER (WHERE NOT heir."isFreeSide"))
        FROM users g LEFT JOIN users heir ON heir.id = g."mergedIntoId"
        WHERE g."isFreeSide" AND g."createdAt" >= ${startOfDay(first)}) AS guests`,
  )
}
