import { randomUUID } from 'node:crypto'
import { AppError } from '@champion/shared/errors'
import { QUESTIONS_PER_PLAY } from '@champion/shared/play'
import { addDays, dayOf } from '@champion/shared/time'
import type { DealtQuestion } from '../../bank/questions/draw.ts'
import { lockPlayer } from '../../ledger/lock-player.ts'
import type { Actor } from '../../platform/actor.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { readEditions } from './challenge-editions.ts'
import { readSheet, type Sheet, storeSheet } from './challenge-sheet.ts'
import { type PracticeQuestion, toPracticeQuestion } from './packs.ts'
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

export async function challengeQuestions(scope: Scope, day: string): Promise<DealtQuestion[]> {
  return (await readEditions(scope, day)).at(-1) ?? []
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

async function present(
  scope: Scope,
  actor: Actor,
  day: string,
  sheet: Sheet,
): Promise<DailyChallenge> {
  const { streak } = await readDailyProgress(scope, actor)
  return { day, choices: sheet.choices, streak, questions: sheet.questions.map(toPracticeQuestion) }
}

export async function readDailyChallenge(deps: Deps, actor: Actor): Promise<DailyChallenge> {
  const { userId } = actor
  const day = dayOf(deps.clock.now())
  const sheet = await readSheet(deps, userId, day, await readEditions(deps, day))
  if (sheet.reversed.length === 0) return present(deps, actor, day, sheet)
  return inTransaction(deps, async (scope) => {
    await lockPlayer(scope, userId)
    const locked = await readSheet(scope, userId, day, await readEditions(scope, day))
    await storeSheet(scope, userId, day, locked)
    return present(scope, actor, day, locked)
  })
}

interface ChallengeAnswer {
  day: string
  position: number
  choice: number
  /** The texts on the player's screen, which a correction may have outdated. */
  seen?: { question: string; answer: string }
}

/** Only the first answer to each question counts. */
export function answerDailyChallenge(
  deps: Deps,
  actor: Actor,
  { day, position, seen, ...input }: ChallengeAnswer,
): Promise<DailyChallenge> {
  const { userId } = actor
  return inTransaction(deps, async (scope) => {
    await lockPlayer(scope, userId)
    if (day !== dayOf(scope.clock.now())) throw new AppError('CHALLENGE_OVER')
    const editions = await readEditions(scope, day)
    const sheet = await readSheet(scope, userId, day, editions)
    if (position <= sheet.choices.length) return present(scope, actor, day, sheet)
    const question = sheet.questions[position - 1]
    if (!question || position > sheet.choices.length + 1) throw new AppError('QUESTION_NOT_OPEN')
    const choice = seen ? question.options.indexOf(seen.answer) : input.choice
    if (seen && (seen.question !== question.text || choice === -1))
      throw new AppError('CHALLENGE_CHANGED')
    const answer = question.options[choice]
    if (answer === undefined) throw new AppError('CHOICE_OUT_OF_RANGE')

    sheet.choices.push(choice)
    sheet.editions.push(editions.length - 1)
    await storeSheet(scope, userId, day, sheet)
    const wasRight = choice === question.answerIndex
    await storeAnswers(scope, userId, [
      { id: randomUUID(), questionId: question.id, answer, wasRight, ageMs: 0 },
    ])
    return present(scope, actor, day, sheet)
  })
}
