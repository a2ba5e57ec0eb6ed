import {
  GRACE_MS,
  type LiveQuestion,
  PAUSE_MS,
  QUESTION_MS,
  QUESTIONS_PER_PLAY,
  type Verdict,
} from '@champion/shared/play'
import { addMs, MINUTE } from '@champion/shared/time'
import type { DealtQuestion } from '../../bank/questions/draw.ts'
import type { Play as PlayRow } from '../../platform/database/generated/client.ts'
import type { Outage } from '../../platform/heartbeat.ts'

export const IDLE_MS = 10 * MINUTE
/** A wait of ours this short comes out of the grace, which spares a write. */
const ABSORBED_WAIT_MS = 500

export interface Answer {
  choice: number | null
  verdict: Verdict
  /** From the start of the question's clock; negative for an answer sent during the pause. */
  elapsedMs: number
  /** Set on a timeout that an outage of the servers overlapped. */
  duringOutage?: true
  /** Set on a choice that counts as right since an admin upheld its report. */
  wasAccepted?: true
}

export interface Play extends Pick<
  PlayRow,
  | 'id'
  | 'userId'
  | 'kind'
  | 'status'
  | 'questionStartsAt'
  | 'startedAt'
  | 'isTrial'
  | 'isRanked'
  | 'fee'
  | 'prize'
> {
  questions: DealtQuestion[]
  answers: Answer[]
}

/** A play as read, with the outage of ours that touches its open question. */
export interface LoadedPlay extends Play {
  outage: Outage | null
}

export interface Move {
  choice: number | null
  receivedAt: Date
  /** Ends the play with the score it has. */
  isLast?: boolean
}

export interface PlayResult {
  score: number
  reward: number
  isRefunded: boolean
}

export function scoreOf(answers: Answer[]): number {
  return answers.filter(({ verdict }) => verdict === 'correct').length
}

/** Whether the first point lost was lost to an outage. */
export function wasCutShort(answers: Answer[]): boolean {
  return answers.find(({ verdict }) => verdict !== 'correct')?.duringOutage === true
}

export function resultOf({ answers, prize, status }: Play): PlayResult {
  const score = scoreOf(answers)
  return {
    score,
    reward: score === QUESTIONS_PER_PLAY ? prize : 0,
    isRefunded: status === 'refunded',
  }
}

export function openPosition(play: Play): number {
  return play.answers.length + 1
}

function elapsedMs(play: Play, now: Date): number {
  return now.getTime() - play.questionStartsAt.getTime()
}

export function isExpired(play: Play, now: Date): boolean {
  return elapsedMs(play, now) > QUESTION_MS + GRACE_MS
}

/**
 * A player who gives a question up has reached us, so the outage can only have cost them its time
 * if none is left. A silence that this very request belies does not count then.
 */
function isLostToOutage(play: LoadedPlay, now: Date): boolean {
  if (isExpired(play, now)) return play.outage !== null
  return play.outage === 'recorded' && elapsedMs(play, now) >= QUESTION_MS
}

function judge(play: LoadedPlay, choice: number | null, now: Date): Answer {
  const timing = { elapsedMs: elapsedMs(play, now) }
  if (choice === null || isExpired(play, now)) {
    return {
      choice: null,
      verdict: 'timeout',
      ...timing,
      ...(isLostToOutage(play, now) && { duringOutage: true }),
    }
  }
  const isRight = choice === play.questions[play.answers.length]?.answerIndex
  return { choice, verdict: isRight ? 'correct' : 'wrong', ...timing }
}

/** The play once its open question is settled. */
export function advance(play: LoadedPlay, { choice, receivedAt, isLast }: Move, now: Date): Play {
  const answers = [...play.answers, judge(play, choice, receivedAt)]
  const isOver =
    isLast === true || answers.length === QUESTIONS_PER_PLAY || elapsedMs(play, now) >= IDLE_MS
  // Stopping a contest play here would tell its player that their earlier answers were right.
  const isRefunded = play.kind === 'prize' && wasCutShort(answers)
  const status = isRefunded ? 'refunded' : isOver ? 'finished' : 'running'
  return { ...play, answers, status, questionStartsAt: addMs(now, PAUSE_MS) }
}

/** How long the open question's clock has run while we, from `since`, kept its player waiting. */
export function timeTakenByUs(play: Play, since: Date, now: Date): number {
  return Math.max(0, Math.min(elapsedMs(play, now), now.getTime() - since.getTime()))
}

/** Where the clock must start for that wait to cost nothing, or null if it can stay. */
export function startAfterWait(play: Play, since: Date, now: Date): Date | null {
  const takenMs = timeTakenByUs(play, since, now)
  if (play.status !== 'running' || takenMs <= ABSORBED_WAIT_MS) return null
  const isUnseen = since <= play.questionStartsAt
  return isUnseen ? addMs(now, PAUSE_MS) : addMs(play.questionStartsAt, takenMs)
}

/** A question that is no longer open comes with no time left. */
export function liveQuestion(play: Play, position: number, now: Date): LiveQuestion {
  const question = play.questions[position - 1]
  if (!question) throw new RangeError(`Play ${play.id} has no question ${position}`)
  const isOpen = play.status === 'running' && position === openPosition(play)
  const elapsed = isOpen ? elapsedMs(play, now) : QUESTION_MS
  return {
    position,
    text: question.text,
    category: question.category,
    options: question.options,
    startsInMs: Math.min(PAUSE_MS, Math.max(0, -elapsed)),
    remainingMs: Math.min(QUESTION_MS, Math.max(0, QUESTION_MS - elapsed)),
  }
}

/** Whether the play went on after the answer at `position`. */
export function hasQuestionAfter(play: Play, position: number): boolean {
  return play.status === 'running' || position < play.answers.length
}
