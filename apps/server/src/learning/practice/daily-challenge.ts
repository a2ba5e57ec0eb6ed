import { randomUUID } from 'node:crypto'
import { AppError } from '@champion/shared/errors'
import { QUESTIONS_PER_PLAY } from '@champion/shared/play'
import { XP } from '@champion/shared/progress'
import { dayOf } from '@champion/shared/time'
import type { DealtQuestion } from '../../bank/questions/draw.ts'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { earnXp, markActive } from '../../people/progress/earn-xp.ts'
import { readStreak } from '../../people/progress/streak.ts'
import type { Actor } from '../../platform/actor.ts'
import type { User } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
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

export async function readDailyProgress(scope: Scope, { userId }: Actor): Promise<DailyProgress> {
  const day = dayOf(scope.clock.now())
  const result = await scope.db.dailyResult.findUnique({ where: { userId_day: { userId, day } } })
  return { day, choices: result?.choices ?? [], streak: (await readStreak(scope, userId)).streak }
}

async function present(
  scope: Scope,
  actor: Actor,
  day: string,
  sheet: Sheet,
): Promise<DailyChallenge> {
  const { streak } = await readStreak(scope, actor.userId)
  return { day, choices: sheet.choices, streak, questions: sheet.questions.map(toPracticeQuestion) }
}

export async function readDailyChallenge(deps: Deps, actor: Actor | null): Promise<DailyChallenge> {
  const day = dayOf(deps.clock.now())
  if (!actor) {
    const questions = (await challengeQuestions(deps, day)).map(toPracticeQuestion)
    return { day, choices: [], streak: 0, questions }
  }
  const { userId } = actor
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

async function rewardFinish(
  scope: Tx,
  player: User,
  day: string,
  { questions, choices }: Sheet,
): Promise<void> {
  const right = questions.filter(({ answerIndex }, index) => choices[index] === answerIndex).length
  await markActive(scope, player, day, { keepsStreak: true })
  await earnXp(scope, player, [
    { key: `challenge:${day}`, amount: right * XP.challengeAnswer, day },
  ])
}

/** Only the first answer to each question counts. */
export function answerDailyChallenge(
  deps: Deps,
  actor: Actor,
  { day, position, seen, ...input }: ChallengeAnswer,
): Promise<DailyChallenge> {
  const { userId } = actor
  return inTransaction(deps, async (scope) => {
    const player = await lockPlayer(scope, userId)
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
    await storeAnswers(scope, player, [
      { id: randomUUID(), questionId: question.id, answer, wasRight, ageMs: 0 },
    ])
    if (position === QUESTIONS_PER_PLAY) await rewardFinish(scope, player, day, sheet)
    return present(scope, actor, day, sheet)
  })
}
