import { XP } from '@champion/shared/progress'
import { addMs, DAY, HOUR } from '@champion/shared/time'
import { tallyChoices } from '../../bank/questions/tallies.ts'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { dayPlayed, earnXp } from '../../people/progress/earn-xp.ts'
import type { Actor } from '../../platform/actor.ts'
import type { User } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Tx } from '../../platform/deps.ts'
import { enforceLimit, type Limit } from '../../platform/rate-limit.ts'
import { rebuildReviewCards } from './review-cards.ts'

export interface SentAnswer {
  id: string
  questionId: string
  /** The text of the option chosen. */
  answer: string
  /** The verdict of the phone's copy. It counts only where the bank can no longer give one. */
  wasRight?: boolean
  /** How long ago it was given. A duration survives a phone whose clock is wrong. */
  ageMs: number
}

const OLDEST_MS = 60 * DAY
const BATCHES: Limit = { name: 'practice', max: 1500, windowMs: HOUR }

/** Returns how many were new. The rest were already counted, or are for no practice question. */
export async function storeAnswers(scope: Tx, player: User, sent: SentAnswer[]): Promise<number> {
  const { db, clock } = scope
  const userId = player.id
  const questions = await db.question.findMany({
    where: {
      id: { in: sent.map(({ questionId }) => questionId) },
      shownInPractice: true,
    },
    select: { id: true, options: true, answerIndex: true, retiredAt: true },
  })
  const now = clock.now()
  const answers = sent.flatMap(({ id, questionId, answer, wasRight, ageMs }) => {
    const question = questions.find((candidate) => candidate.id === questionId)
    if (!question) return []
    // It may have been retired, or its options reworded, since the phone got its copy.
    const isCurrent = !question.retiredAt && question.options.includes(answer)
    const isKey = question.options[question.answerIndex] === answer
    const isCorrect = isCurrent ? isKey : wasRight
    if (isCorrect === undefined) return []
    const answeredAt = addMs(now, ageMs < 0 || ageMs > OLDEST_MS ? 0 : -ageMs)
    return [{ answer, isCurrent, isKey, row: { id, userId, questionId, answeredAt, isCorrect } }]
  })
  const questionIds = questions.map(({ id }) => id)
  const known = await db.practiceAnswer.groupBy({
    by: ['questionId'],
    where: { userId, questionId: { in: questionIds } },
  })
  const stored = await db.practiceAnswer.createManyAndReturn({
    data: answers.map(({ row }) => row),
    skipDuplicates: true,
  })
  if (stored.length === 0) return 0
  await rebuildReviewCards(scope, userId, questionIds)

  // Only a first try says anything of a question: afterwards the player has seen its key.
  const tried = new Set(known.map(({ questionId }) => questionId))
  const firstTries = answers
    .sort((a, b) => a.row.answeredAt.getTime() - b.row.answeredAt.getTime())
    .filter(({ row }) => !tried.has(row.questionId) && tried.add(row.questionId))
    .filter(({ isCurrent }) => isCurrent)
    .map(({ answer, row }) => ({ questionId: row.questionId, answer }))
  await tallyChoices(scope, firstTries)
  // Anyone can send `wasRight`, so XP follows the bank's key alone.
  const keyed = new Set(answers.filter(({ isKey }) => isKey).map(({ row }) => row.id))
  const earnings = stored.map(({ id, questionId, answeredAt }) => ({
    key: `question:${questionId}`,
    amount: keyed.has(id) ? XP.rightAnswer : 0,
    day: dayPlayed(scope, player, answeredAt),
  }))
  await earnXp(scope, player, earnings)
  return stored.length
}

export async function recordAnswers(
  deps: Deps,
  { userId }: Actor,
  sent: SentAnswer[],
): Promise<{ counted: number }> {
  await enforceLimit(deps, BATCHES, userId)
  return inTransaction(deps, async (scope) => {
    return { counted: await storeAnswers(scope, await lockPlayer(scope, userId), sent) }
  })
}
