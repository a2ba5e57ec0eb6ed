import { randomUUID } from 'node:crypto'
import { AppError } from '@champion/shared/errors'
import { QUESTIONS_PER_PLAY } from '@champion/shared/play'
import { addDays, dayOf } from '@champion/shared/time'
import { lockPlayer } from '../../ledger/lock-player.ts'
import type { Actor } from '../../platform/actor.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import type { DealtQuestion } from '../questions/draw.ts'
import { type PracticeQuestion, showInPractice, toPracticeQuestion } from './packs.ts'
import { storeAnswers } from './record-answers.ts'

export interface DailyProgress {
  day: string
  choices: number[]
  streak: number
}

export interface DailyChallenge extends DailyProgress {
  /** Empty when the practice pool holds fewer than five. */
  questions: PracticeQuestion[]
}

/** The first request of the day draws them, avoiding those of the last two months if it can. */
export async function challengeQuestions(scope: Scope, day: string): Promise<DealtQuestion[]> {
  const read = async (): Promise<DealtQuestion[] | undefined> =>
    (await scope.db.dailyChallenge.findUnique({ where: { day } }))?.questions as
      | DealtQuestion[]
      | undefined
  const stored = await read()
  if (stored) return stored

  const isRecent = Prisma.sql`id::text IN (
    SELECT jsonb_array_elements(questions)->>'id' FROM daily_challenges WHERE day >= ${addDays(day, -60)})`
  const questions = await showInPractice(
    scope,
    Prisma.sql`true`,
    Prisma.sql`${isRecent}, random()`,
    QUESTIONS_PER_PLAY,
  )
  if (questions.length < QUESTIONS_PER_PLAY) return []
  await scope.db.dailyChallenge.createMany({ data: { day, questions }, skipDuplicates: true })
  return (await read()) ?? []
}

/** Days in a row with the challenge completed. Today's is not missed until it is over. */
function streakOf(completedDays: Set<string>, today: string): number {
  const last = completedDays.has(today) ? today : addDays(today, -1)
  let streak = 0
  while (completedDays.has(addDays(last, -streak))) streak++
  return streak
}

export async function readDailyProgress(
  { db, clock }: Scope,
  { userId }: Actor,
): Promise<DailyProgress> {
  const day = dayOf(clock.now())
  const results = await db.dailyResult.findMany({ where: { userId } })
  const completed = results.filter(({ choices }) => choices.length === QUESTIONS_PER_PLAY)
  return {
    day,
    choices: results.find((result) => result.day === day)?.choices ?? [],
    streak: streakOf(new Set(completed.map((result) => result.day)), day),
  }
}

export async function readDailyChallenge(scope: Scope, actor: Actor): Promise<DailyChallenge> {
  const progress = await readDailyProgress(scope, actor)
  return {
    ...progress,
    questions: (await challengeQuestions(scope, progress.day)).map(toPracticeQuestion),
  }
}

/** Only the first answer to each question counts. */
export function answerDailyChallenge(
  deps: Deps,
  actor: Actor,
  input: { day: string; position: number; choice: number },
): Promise<DailyProgress> {
  const { userId } = actor
  const { day, position, choice } = input
  return inTransaction(deps, async (scope) => {
    await lockPlayer(scope, userId)
    const progress = await readDailyProgress(scope, actor)
    if (day !== progress.day) throw new AppError('CHALLENGE_OVER')
    if (position <= progress.choices.length) return progress
    const question = (await challengeQuestions(scope, day))[position - 1]
    if (!question || position > progress.choices.length + 1) throw new AppError('QUESTION_NOT_OPEN')
    const answer = question.options[choice]
    if (answer === undefined) throw new AppError('CHOICE_OUT_OF_RANGE')

    const choices = [...progress.choices, choice]
    await scope.db.dailyResult.upsert({
      where: { userId_day: { userId, day } },
      create: { userId, day, choices },
      update: { choices },
    })
    await storeAnswers(scope, userId, [
      { id: randomUUID(), questionId: question.id, answer, ageMs: 0 },
    ])
    return readDailyProgress(scope, actor)
  })
}
