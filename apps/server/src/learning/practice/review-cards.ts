import { type Card, createEmptyCard, fsrs, Rating } from 'ts-fsrs'
import { z } from 'zod'
import { type PracticeAnswer, Prisma } from '../../platform/database/generated/client.ts'
import { queryRows } from '../../platform/database/rows.ts'
import type { Scope } from '../../platform/deps.ts'

// Whole days only: pupils open the app about once a day.
const scheduler = fsrs({ enable_fuzz: false, enable_short_term: false })
/** Bounds the work of a request, however often a question was answered. */
const REPLAYED = 30

/**
 * When a question should come back, or null if it was never missed. Replaying its answers makes
 * the result independent of the order in which phones sent them.
 */
function dueAfter(answersByTime: Pick<PracticeAnswer, 'isCorrect' | 'answeredAt'>[]): Date | null {
  const firstMiss = answersByTime.findIndex(({ isCorrect }) => !isCorrect)
  const last = answersByTime.at(-1)
  if (firstMiss === -1 || !last) return null
  // A mistake can be worked on straight away; spacing starts once it is answered right.
  if (!last.isCorrect) return last.answeredAt
  return answersByTime
    .slice(firstMiss)
    .reduce<Card>(
      (card, { isCorrect, answeredAt }) =>
        scheduler.next(card, answeredAt, isCorrect ? Rating.Good : Rating.Again).card,
      createEmptyCard(last.answeredAt),
    ).due
}

const answerRow = z.object({ questionId: z.string(), isCorrect: z.boolean(), answeredAt: z.date() })

/** `questionIds` holds each id once. */
export async function rebuildReviewCards(
  scope: Scope,
  userId: string,
  questionIds: string[],
): Promise<void> {
  const where = { userId, questionId: { in: questionIds } }
  const answers = await queryRows(
    scope,
    answerRow,
    Prisma.sql`
    SELECT latest.* FROM unnest(${questionIds}::uuid[]) question(id), LATERAL (
      SELECT * FROM practice_answers WHERE "userId" = ${userId}::uuid AND "questionId" = question.id
      ORDER BY "answeredAt" DESC, id DESC LIMIT ${REPLAYED}) latest
    ORDER BY latest."answeredAt", latest.id`,
  )
  const cards = questionIds.flatMap((questionId) => {
    const dueAt = dueAfter(answers.filter((answer) => answer.questionId === questionId))
    return dueAt ? [{ userId, questionId, dueAt }] : []
  })
  await scope.db.reviewCard.deleteMany({ where })
  await scope.db.reviewCard.createMany({ data: cards })
}
