import { startOfDay } from '@champion/shared/time'
import type { DealtQuestion } from '../../bank/questions/draw.ts'
import type { DailyResult } from '../../platform/database/generated/client.ts'
import type { Scope, Tx } from '../../platform/deps.ts'
import type { Editions } from './challenge-editions.ts'
import { rebuildReviewCards } from './review-cards.ts'

/** One player's challenge. Each choice is a number in the options of the edition beside it. */
export interface Sheet extends Pick<DailyResult, 'choices' | 'editions'> {
  questions: DealtQuestion[]
  /** Answers whose verdict a correction has reversed since the sheet was stored. */
  reversed: { questionId: string; isCorrect: boolean }[]
}

/**
 * An answer follows its question's correction if the option chosen is still offered. Otherwise,
 * and when the question was replaced, the player keeps the question as they saw it.
 */
export async function readSheet(
  { db }: Scope,
  userId: string,
  day: string,
  all: Editions,
): Promise<Sheet> {
  const result = await db.dailyResult.findUnique({ where: { userId_day: { userId, day } } })
  const sheet: Sheet = {
    questions: [...(all.at(-1) ?? [])],
    choices: [],
    editions: [],
    reversed: [],
  }
  for (const [index, storedChoice] of (result?.choices ?? []).entries()) {
    const storedEdition = result?.editions[index] ?? 0
    const seen = all[storedEdition]?.[index]
    const chosen = seen?.options[storedChoice] ?? ''
    const edition = all.findLastIndex(
      (questions) =>
        questions[index]?.id === seen?.id && questions[index]?.options.includes(chosen),
    )
    const question = all[edition]?.[index]
    const choice = question?.options.indexOf(chosen) ?? storedChoice
    sheet.choices.push(choice)
    sheet.editions.push(question ? edition : storedEdition)
    if (!question) continue
    sheet.questions[index] = question
    const isCorrect = choice === question.answerIndex
    if (isCorrect !== (storedChoice === seen?.answerIndex))
      sheet.reversed.push({ questionId: question.id, isCorrect })
  }
  return sheet
}

/** Needs the player's lock. The statistics and the review follow a reversed verdict. */
export async function storeSheet(
  scope: Tx,
  userId: string,
  day: string,
  { choices, editions, reversed }: Sheet,
): Promise<void> {
  const { db } = scope
  await db.dailyResult.upsert({
    where: { userId_day: { userId, day } },
    create: { userId, day, choices, editions },
    update: { choices, editions },
  })
  for (const { questionId, isCorrect } of reversed) {
    await db.practiceAnswer.updateMany({
      where: { userId, questionId, isCorrect: !isCorrect, answeredAt: { gte: startOfDay(day) } },
      data: { isCorrect },
      limit: 1,
    })
    await rebuildReviewCards(scope, userId, [questionId])
  }
}
