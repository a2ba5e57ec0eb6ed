import { z } from 'zod'
import { Prisma } from '../../platform/database/generated/client.ts'
import { queryIds, queryRows } from '../../platform/database/rows.ts'
import type { Scope } from '../../platform/deps.ts'
import { columnsOf, deal, type DealtQuestion, drawable, DRAWABLE_COLUMNS } from './draw.ts'

export type ShownQuestion = DealtQuestion & { version: string }

const shownRow = drawable.extend({ version: z.string() })

/** Changes with anything of a question that a player sees. */
export const VERSION = Prisma.sql`left(md5(concat(ROW(${columnsOf(drawable.omit({ rich: true }))})::text, rich)), 8)`

/**
 * The one way by which the free side gets questions. It marks them as shown first, and returns only
 * those marked: the database then refuses to move them to a pool that pays. With `withPapers`,
 * `where` must keep out the papers that the player has not paid for.
 */
export async function showInPractice(
  scope: Scope,
  where: Prisma.Sql,
  order: Prisma.Sql,
  limit: number,
  { withPapers = false } = {},
): Promise<ShownQuestion[]> {
  const ids = await queryIds(
    scope,
    Prisma.sql`
    SELECT id FROM questions q WHERE pool = 'practice' AND "retiredAt" IS NULL AND (${withPapers} OR NOT "isPaperOnly")
      AND ${where} ORDER BY ${order} LIMIT ${limit}`,
  )
  await scope.db.$executeRaw`
    UPDATE questions SET "shownInPractice" = true WHERE id = ANY (ARRAY(
      SELECT id FROM questions WHERE id = ANY (${ids}::uuid[]) AND pool = 'practice' AND NOT "shownInPractice"
      ORDER BY id FOR NO KEY UPDATE))`
  const questions = await queryRows(
    scope,
    shownRow,
    Prisma.sql`
    SELECT ${DRAWABLE_COLUMNS}, ${VERSION} AS version FROM questions
    WHERE id = ANY (${ids}::uuid[]) AND "shownInPractice"
    ORDER BY array_position(${ids}::uuid[], id)`,
  )
  return questions.map((question) => ({
    ...deal(question, scope.random),
    version: question.version,
  }))
}
