import type { AppCode } from '@champion/shared/errors'
import { RANKED_PLAYS_PER_DAY } from '@champion/shared/play'
import { rewardFor } from '@champion/shared/rewards'
import type { Actor } from '../../platform/actor.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import type { Deps } from '../../platform/deps.ts'
import {
  answerAndShowKey,
  type AnswerInput,
  type AnswerReply,
  type OpenQuestion,
  resumePlay,
  type Timing,
} from '../engine/play.engine.ts'
import { loadPlays } from '../engine/play.store.ts'
import { quizMode, rewardOf } from './quiz.mode.ts'
import { readStartState, startRefusal } from './quiz.state.ts'

export interface QuizStatus {
  balance: number
  freeQuizzesLeft: number
  fee: number
  /** Of the next play, which is a trial while any is left. */
  reward: number
  paidReward: number
  hasRunningPlay: boolean
  rankedPlaysLeft: number
  /** Null when that cap is switched off. */
  winsLeft: number | null
  budgetLeft: number | null
  refusal: { appCode: AppCode; message: string } | null
  /** Trials are refused today, but a paid play would start. */
  canPayInstead: boolean
  /** The next play is a paid one, and the player's age is not known yet. */
  needsBirthDate: boolean
}

export function answerPrizeQuestion(
  deps: Deps,
  actor: Actor,
  input: AnswerInput,
  timing: Timing,
): Promise<AnswerReply> {
  return answerAndShowKey(deps, actor, quizMode, input, timing, rewardOf)
}

export async function currentQuestion(
  deps: Deps,
  { userId }: Actor,
  timing: Timing,
): Promise<OpenQuestion | null> {
  const [play] = await loadPlays(
    deps,
    Prisma.sql`"userId" = ${userId}::uuid AND kind = 'prize' AND status = 'running'`,
  )
  return resumePlay(deps, quizMode, play, timing)
}

/** Starts no clock, so any screen may ask for it. */
export async function readQuizStatus(deps: Deps, actor: Actor): Promise<QuizStatus> {
  const state = await readStartState(deps, actor, null)
  const { settings, balance, freeQuizzesLeft } = state
  const refusal = await startRefusal(deps, actor, state, freeQuizzesLeft > 0)
  const paidRefusal =
    refusal?.code === 'TRIAL_BUDGET_REACHED'
      ? await startRefusal(deps, actor, state, false)
      : undefined
  const left = (cap: number | null, used: number): number | null =>
    cap === null ? null : Math.max(0, cap - used)
  return {
    balance,
    freeQuizzesLeft,
    fee: settings.quizFee,
    reward: rewardFor(settings, freeQuizzesLeft > 0),
    paidReward: settings.quizReward,
    hasRunningPlay: state.runningPlayId !== null,
    rankedPlaysLeft: Math.max(0, RANKED_PLAYS_PER_DAY - state.playsToday),
    winsLeft: left(settings.dailyWinsPerPlayer, state.winsToday),
    budgetLeft: left(settings.dailyPrizeBudget, state.prizesToday),
    refusal: refusal && { appCode: refusal.code, message: refusal.message },
    needsBirthDate: freeQuizzesLeft === 0 && state.birthDate === null,
    canPayInstead: paidRefusal === null || paidRefusal?.code === 'BIRTH_DATE_REQUIRED',
  }
}
