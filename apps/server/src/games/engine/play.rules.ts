import {
  extraMsFor,
  GRACE_MS,
  type LiveQuestion,
  PAUSE_MS,
  type Verdict,
} from '@champion/shared/play'
import { addMs, MINUTE } from '@champion/shared/time'
import type { z } from 'zod'
import { promptOf } from '../../bank/questions/content.ts'
import type { Outage } from '../../platform/heartbeat.ts'
import type { playRow, Sheet, storedAnswer } from './play.row.ts'

export const IDLE_MS = 10 * MINUTE
/** A wait of ours this short comes out of the grace, which spares a write. */
const ABSORBED_WAIT_MS = 500

export type Answer = z.infer<typeof storedAnswer>
export type Play = z.infer<typeof playRow>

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

export function resultOf({ answers, status }: Play, reward: number): PlayResult {
  return { score: scoreOf(answers), reward, isRefunded: status === 'refunded' }
}

export function isPerfect({ questions, answers }: Sheet): boolean {
  return scoreOf(answers) === questions.length
}

export function openPosition(play: Play): number {
  return play.answers.length + 1
}

export const extraMsAt = ({ questions }: Pick<Play, 'questions'>, position: number): number =>
  extraMsFor(questions[position - 1]?.rich)

/**
 * A question's extra time comes before the stored start. So it always ends `questionMs` after that
 * start, which is all that SQL needs to know.
 */
function clockOfPlay(play: Play): QuestionClock {
  const extraMs = extraMsAt(play, openPosition(play))
  return {
    questionStartsAt: addMs(play.questionStartsAt, -extraMs),
    questionMs: play.questionMs + extraMs,
  }
}

function elapsedMs(play: QuestionClock, now: Date): number {
  return now.getTime() - play.questionStartsAt.getTime()
}

/** The clock of an open question, in a play or in a room. */
export type QuestionClock = Pick<Play, 'questionStartsAt' | 'questionMs'>

export function isExpired(clock: QuestionClock, now: Date): boolean {
  return elapsedMs(clock, now) > clock.questionMs + GRACE_MS
}

export function timeLeftMs(clock: QuestionClock, now: Date): number {
  return Math.min(clock.questionMs, Math.max(0, clock.questionMs - elapsedMs(clock, now)))
}

/**
 * A player who gives a question up has reached us, so the outage can only have cost them its time
 * if none is left. A silence that this very request belies does not count then.
 */
function isLostToOutage(play: LoadedPlay, now: Date): boolean {
  if (isExpired(play, now)) return play.outage !== null
  return play.outage === 'recorded' && elapsedMs(play, now) >= play.questionMs
}

function judge(play: LoadedPlay, choice: number | null, now: Date): Answer {
  const timing = { elapsedMs: elapsedMs(clockOfPlay(play), now) }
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
export function advance(
  play: LoadedPlay,
  { choice, receivedAt, isLast }: Move,
  now: Date,
  isCalledOff: (answers: Answer[]) => boolean,
): Play {
  const answers = [...play.answers, judge(play, choice, receivedAt)]
  const isOver =
    isLast === true || answers.length === play.questions.length || elapsedMs(play, now) >= IDLE_MS
  const status = isCalledOff(answers) ? 'refunded' : isOver ? 'finished' : 'running'
  return {
    ...play,
    answers,
    status,
    questionStartsAt: addMs(now, PAUSE_MS + extraMsAt(play, answers.length + 1)),
  }
}

/** How long the open question's clock has run while we, from `since`, kept its player waiting. */
export function timeTakenByUs(play: Play, since: Date, now: Date): number {
  return Math.max(0, Math.min(elapsedMs(clockOfPlay(play), now), now.getTime() - since.getTime()))
}

/** Where the clock must start for that wait to cost nothing, or null if it can stay. */
export function startAfterWait(play: Play, since: Date, now: Date): Date | null {
  const takenMs = timeTakenByUs(play, since, now)
  if (play.status !== 'running' || takenMs <= ABSORBED_WAIT_MS) return null
  const isUnseen = since <= clockOfPlay(play).questionStartsAt
  return isUnseen
    ? addMs(now, PAUSE_MS + extraMsAt(play, openPosition(play)))
    : addMs(play.questionStartsAt, takenMs)
}

/** A question that is no longer open comes with no time left. */
export function liveQuestion(play: Play, position: number, now: Date): LiveQuestion {
  const question = play.questions[position - 1]
  if (!question) throw new RangeError(`Play ${play.id} has no question ${position}`)
  const isOpen = play.status === 'running' && position === openPosition(play)
  const clock = clockOfPlay(play)
  const elapsed = isOpen ? elapsedMs(clock, now) : play.questionMs
  return {
    position,
    ...promptOf(question),
    startsInMs: Math.min(PAUSE_MS, Math.max(0, -elapsed)),
    remainingMs: isOpen ? timeLeftMs(clock, now) : 0,
  }
}

/** Whether the play went on after the answer at `position`. */
export function hasQuestionAfter(play: Play, position: number): boolean {
  return play.status === 'running' || position < play.answers.length
}

/** The verdict and key of a settled question, or null if the play's terms keep them back. */
export function shownKey(
  play: Play,
  position: number,
): { verdict: Verdict; correctChoice: number } | null {
  const [answer, question] = [play.answers[position - 1], play.questions[position - 1]]
  if (!answer || !question || play.keysShown !== 'eachAnswer') return null
  return { verdict: answer.verdict, correctChoice: question.answerIndex }
}
