import { AppError } from '@champion/shared/errors'
import type { LiveQuestion } from '@champion/shared/play'
import { dealHand } from '../../bank/questions/draw.ts'
import { excludedKeys } from '../../bank/questions/pools.ts'
import { participantRefusal } from '../../money/protections/limits.rules.ts'
import type { Actor } from '../../platform/actor.ts'
import type { Deps } from '../../platform/deps.ts'
import {
  type AnswerInput,
  answerQuestion,
  type OpenQuestion,
  resumePlay,
  sendQuestion,
  type Timing,
} from '../engine/play.engine.ts'
import { loadPlay, newPlay } from '../engine/play.store.ts'
import { commitAttempt, readSeat, type Seat } from './attempt.store.ts'
import { contestMode } from './contest.mode.ts'
import { phaseOf, startRefusal } from './contest.rules.ts'

/** The open question of an attempt that was already started, or why there is none. */
async function resumeAttempt(
  deps: Deps,
  { status, entry }: Seat,
  timing: Timing,
): Promise<OpenQuestion> {
  if (status === 'cancelled') throw new AppError('CONTEST_CANCELLED')
  if (!entry) throw new AppError('ACCOUNT_CLOSED')
  if (!entry.playId) throw new AppError('CONTEST_OVER')
  const open = await resumePlay(deps, contestMode, await loadPlay(deps, entry.playId), timing)
  if (!open) throw new AppError('CONTEST_ALREADY_PLAYED')
  return open
}

/** Starts the one attempt. Asked again while it runs, as after a reload, it resumes it. */
export async function startAttempt(
  deps: Deps,
  { userId }: Actor,
  contestId: string,
  timing: Timing,
): Promise<OpenQuestion> {
  const seat = await readSeat(deps, userId, contestId)
  const { entry } = seat
  if (!entry) throw new AppError('CONTEST_NOT_ENTERED')
  if (entry.playId) return resumeAttempt(deps, seat, timing)
  const refusal =
    startRefusal(phaseOf(seat, timing.receivedAt)) ?? participantRefusal(seat, deps.config)
  if (refusal) throw refusal

  const excluded = excludedKeys(seat.settings)
  // A subject excluded at the last moment is still among the questions set aside.
  const { hand } = seat.hand?.some(({ categoryKey }) => excluded.includes(categoryKey))
    ? await readSeat(deps, userId, contestId, excluded)
    : seat
  const questions = dealHand(hand ?? [], contestMode.terms.length, deps.random)
  if (!questions) throw new AppError('CONTEST_WITHOUT_QUESTIONS')
  const { fee, prize } = entry
  const play = newPlay(
    contestMode,
    { userId, questions, isRanked: true, fee, prize },
    deps.clock.now(),
  )
  return (await commitAttempt(deps, entry.id, play))
    ? sendQuestion(deps, play, timing)
    : resumeAttempt(deps, await readSeat(deps, userId, contestId), timing)
}

/** Says nothing of the verdict, so that it cannot be passed on to those still playing. */
export async function answerContestQuestion(
  deps: Deps,
  actor: Actor,
  input: AnswerInput,
  timing: Timing,
): Promise<{ next: LiveQuestion | null; isLate?: true }> {
  const { play, next } = await answerQuestion(deps, actor, contestMode, input, timing)
  const isLate = input.choice !== null && play.answers[input.position - 1]?.verdict === 'timeout'
  return isLate ? { next, isLate } : { next }
}
