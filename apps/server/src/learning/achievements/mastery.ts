import { PACK_SIZE } from '@champion/shared/practice'
import { z } from 'zod'
import { Prisma } from '../../platform/database/generated/client.ts'
import { queryRows } from '../../platform/database/rows.ts'
import type { Scope } from '../../platform/deps.ts'

const masteryRow = z.object({
  category: z.string(),
  /** Questions whose latest answer was right. */
  known: z.number(),
  /** How many make the subject mastered: all of them, up to a pack's worth. */
  outOf: z.number(),
})

export type Mastery = z.infer<typeof masteryRow>

export function readMastery(scope: Scope, userId: string): Promise<Mastery[]> {
  return queryRows(
    scope,
    masteryRow,
    Prisma.sql`
    SELECT min(q.category) AS category, least(count(*) FILTER (WHERE latest."isCorrect"), ${PACK_SIZE})::int AS known,
      (SELECT count(*) FROM (
        SELECT FROM questions WHERE pool = 'practice' AND "retiredAt" IS NULL AND NOT "isPaperOnly" AND "categoryKey" = q."categoryKey"
        LIMIT ${PACK_SIZE}) pack)::int AS "outOf"
    FROM (
      SELECT DISTINCT ON ("questionId") "questionId", "isCorrect" FROM practice_answers
      WHERE "userId" = ${userId}::uuid ORDER BY "questionId", "answeredAt" DESC, id DESC) latest
    JOIN questions q ON q.id = latest."questionId" AND q."retiredAt" IS NULL AND NOT q."isPaperOnly"
    GROUP BY q."categoryKey" ORDER BY q."categoryKey"`,
  )
}
