import { addMs, DAY, HOUR } from '@champion/shared/time'
import { lockPlayer } from '../../ledger/lock-player.ts'
import type { Actor } from '../../platform/actor.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { enforceLimit, type Limit } from '../../platform/rate-limit.ts'
import { rebuildReviewCards } from './review-cards.ts'

export interface SentAnswer {
  id: string
  questionId: string
  /** The text of the option chosen. */
  answer: string
  /** How long ago it was given. A duration survives a phone whose clock is wrong. */
  ageMs: number
}

const OLDEST_MS = 60 * DAY
const BATCHES: Limit = { name: 'practice', max: 1500, windowMs: HOUR }

/** Returns how many were new. The rest were already counted, or are for no practice question. */
export async function storeAnswers(
  scope: Scope,
  userId: string,
  sent: SentAnswer[],
): Promise<number> {
  const questions = await scope.db.question.findMany({
    where: {
      id: { in: sent.map(({ questionId }) => questionId) },
      shownInPractice: true,
      retiredAt: null,
    },
    select: { id: true, options: true, answerIndex: true },
  })
  const data = sent.flatMap(({ id, questionId, answer, ageMs }) => {
    const question = questions.find((candidate) => candidate.id === questionId)
    // An option that is gone was edited after the pack was downloaded.
    if (!question?.options.includes(answer)) return []
    const answeredAt = addMs(scope.clock.now(), ageMs < 0 || ageMs > OLDEST_MS ? 0 : -ageMs)
    return [
      {
        id,
        userId,
        questionId,
        answeredAt,
        isCorrect: question.options[question.answerIndex] === answer,
      },
    ]
  })
  const { count } = await scope.db.practiceAnswer.createMany({ data, skipDuplicates: true })
  if (count > 0)
    await rebuildReviewCards(
      scope,
      userId,
      data.map(({ questionId }) => questionId),
    )
  return count
}

export async function recordAnswers(
  deps: Deps,
  { userId }: Actor,
  sent: SentAnswer[],
): Promise<{ counted: number }> {
  await enforceLimit(deps, BATCHES, userId)
  return inTransaction(deps, async (scope) => {
    await lockPlayer(scope, userId)
    return { counted: await storeAnswers(scope, userId, sent) }
  })
}
