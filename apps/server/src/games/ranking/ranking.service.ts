import { weekOf } from '@champion/shared/time'
import { z } from 'zod'
import { type Face, FACE_FIELDS, faceOf } from '../../people/account/names.ts'
import type { Actor } from '../../platform/actor.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { queryRows } from '../../platform/database/rows.ts'
import type { Scope } from '../../platform/deps.ts'

export type RankingPeriod = 'week' | 'all'

export interface Ranking {
  rows: (Face & { rank: number; points: number; scoredAt: Date; isMe: boolean })[]
  me: { rank: number; points: number } | null
}

const SHOWN = 50

/**
 * Adds the `score` of each row of `source`, which also has a `userId`, to the all-time ranking and
 * to the week in which the play was made.
 */
export function addPointsSql(source: Prisma.Sql, playedAt: Date, now: Date): Prisma.Sql {
  return Prisma.sql`
    INSERT INTO ranking_scores AS ranked (period, "userId", points, "scoredAt")
    SELECT period, earned."userId", earned.score, ${now}::timestamptz
    FROM (${source}) earned, unnest(ARRAY['all', ${weekOf(playedAt)}::text]) period
    WHERE earned.score > 0
    ON CONFLICT ("userId", period)
    DO UPDATE SET points = ranked.points + excluded.points, "scoredAt" = excluded."scoredAt"`
}

export async function readRanking(
  { db, clock }: Scope,
  actor: Actor | null,
  span: RankingPeriod,
): Promise<Ranking> {
  const period = span === 'all' ? 'all' : weekOf(clock.now())
  const top = await db.rankingScore.findMany({
    where: { period },
    orderBy: [{ points: 'desc' }, { scoredAt: 'asc' }],
    include: { user: { select: FACE_FIELDS } },
    take: SHOWN,
  })
  const rows = top.map(({ user, userId, points, scoredAt }) => ({
    rank: top.findIndex((other) => other.points === points) + 1,
    ...faceOf(user),
    points,
    scoredAt,
    isMe: userId === actor?.userId,
  }))
  if (!actor) return { rows, me: null }

  const [me = null] = await queryRows(
    { db },
    z.object({ rank: z.number(), points: z.number() }),
    // Prisma's count would also read each row's id, which the index on points does not hold.
    Prisma.sql`
    SELECT points, 1 + (
      SELECT count(*)::int FROM ranking_scores WHERE period = mine.period AND points > mine.points) AS rank
    FROM ranking_scores mine WHERE "userId" = ${actor.userId}::uuid AND period = ${period}`,
  )
  return { rows, me }
}
