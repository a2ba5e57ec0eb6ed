import { AppError } from '@champion/shared/errors'
import type { LiveQuestion, Verdict } from '@champion/shared/play'
import { addMs } from '@champion/shared/time'
import { withPictureInline } from '../../bank/media/pictures.ts'
import { promptOf } from '../../bank/questions/content.ts'
import type { Actor } from '../../platform/actor.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import type { Deps } from '../../platform/deps.ts'
import type { GameMode } from './game-mode.ts'
import {
  advance,
  hasQuestionAfter,
  IDLE_MS,
  isExpired,
  liveQuestion,
  type LoadedPlay,
  type Move,
  openPosition,
  type Play,
  type PlayResult,
  resultOf,
  shownKey,
  startAfterWait,
  timeTakenByUs,
} from './play.rules.ts'
import { loadPlay, loadPlays, moveClock, saveAnswer } from './play.store.ts'

export interface OpenQuestion {
  playId: string
  question: LiveQuestion
  /** On a resumed play, set when the question before ran out of time. */
  lostPosition?: number
}

export interface Timing {
  /** What the player did is judged at this instant. */
  receivedAt: Date
  /** From here on the wait is ours. Before, it was behind the same player's other requests. */
  servedFrom: Date
}

export interface AnswerInput {
  playId: string
  position: number
  choice: number | null
}

const MAX_CLOCK_MOVES = 3

export async function requirePlay(deps: Deps, playId: string): Promise<LoadedPlay> {
  const play = await loadPlay(deps, playId)
  if (!play) throw new AppError('PLAY_NOT_FOUND')
  return play
}

/** The one way that a question leaves the server. The time that we took is given back first. */
export async function sendQuestion(
  deps: Deps,
  stored: Play,
  { servedFrom }: Timing,
  position = openPosition(stored),
): Promise<OpenQuestion> {
  // Before the clock is moved, so that reading a picture is a wait of ours too.
  const asked = stored.questions[position - 1]
  const display = asked?.rich?.picture && (await withPictureInline(deps, promptOf(asked))).display
  let play = stored
  let since = servedFrom
  for (let moves = 0; moves < MAX_CLOCK_MOVES && position === openPosition(play); moves++) {
    const now = deps.clock.now()
    const fairStart = startAfterWait(play, since, now)
    if (!fairStart) break
    // When moving the clock was itself slow, the next move is expected to take as long.
    const startsAt = addMs(fairStart, moves > 0 ? now.getTime() - since.getTime() : 0)
    play = (await moveClock(deps, play, startsAt))
      ? { ...play, questionStartsAt: startsAt }
      : await requirePlay(deps, play.id)
    since = now
  }
  const now = deps.clock.now()
  const shownAt = addMs(now, -timeTakenByUs(play, since, now))
  return {
    playId: play.id,
    question: { ...liveQuestion(play, position, shownAt), ...(display && { display }) },
  }
}

/** Settles the open question, and returns the play as stored, whoever settled it first. */
async function settle(deps: Deps, mode: GameMode, play: LoadedPlay, move: Move): Promise<Play> {
  const next = advance(play, move, deps.clock.now(), mode.isCalledOff)
  return (await saveAnswer(deps, mode, next)) ? next : requirePlay(deps, play.id)
}

function assertAnswerable(play: Play, { position, choice }: AnswerInput): void {
  if (play.status !== 'running' || position > openPosition(play))
    throw new AppError('QUESTION_NOT_OPEN')
  if (choice !== null && play.questions[position - 1]?.options[choice] === undefined) {
    throw new AppError('CHOICE_OUT_OF_RANGE')
  }
}

/** Answering a question that is already settled changes nothing. */
export async function answerQuestion(
  deps: Deps,
  actor: Actor,
  mode: GameMode,
  input: AnswerInput,
  timing: Timing,
): Promise<{ play: Play; next: LiveQuestion | null }> {
  const { playId, position, choice } = input
  const loaded = await loadPlay(deps, playId)
  if (loaded?.userId !== actor.userId || loaded.kind !== mode.kind)
    throw new AppError('PLAY_NOT_FOUND')
  let play: Play = loaded
  if (position >= openPosition(loaded)) {
    assertAnswerable(loaded, input)
    play = await settle(deps, mode, loaded, { choice, receivedAt: timing.receivedAt })
  }
  if (!hasQuestionAfter(play, position)) return { play, next: null }
  return { play, next: (await sendQuestion(deps, play, timing, position + 1)).question }
}

export interface AnswerReply {
  verdict: Verdict
  correctChoice: number
  next: LiveQuestion | null
  result: PlayResult | null
}

/** For a mode whose keys show at each answer. */
export async function answerAndShowKey(
  deps: Deps,
  actor: Actor,
  mode: GameMode,
  input: AnswerInput,
  timing: Timing,
  rewardOf: (play: Play) => number,
): Promise<AnswerReply> {
  const { play, next } = await answerQuestion(deps, actor, mode, input, timing)
  const key = shownKey(play, input.position)
  if (!key) throw new Error(`Play ${play.id} lost answer ${input.position}`)
  return { ...key, next, result: next ? null : resultOf(play, rewardOf(play)) }
}

/** Settles at most one expired question: the next one's clock starts only now that it is sent. */
export async function resumePlay(
  deps: Deps,
  mode: GameMode,
  loaded: LoadedPlay | undefined,
  timing: Timing,
): Promise<OpenQuestion | null> {
  if (loaded?.status !== 'running') return null
  const { receivedAt } = timing
  const play = isExpired(loaded, receivedAt)
    ? await settle(deps, mode, loaded, { choice: null, receivedAt })
    : loaded
  if (play.status !== 'running') return null
  const isLost = play.answers.at(-1)?.verdict === 'timeout'
  return {
    ...(await sendQuestion(deps, play, timing)),
    ...(isLost && { lostPosition: play.answers.length }),
  }
}

/** Ends a mode's running plays with the score they have. `where` filters `plays p`. */
export async function endPlays(deps: Deps, mode: GameMode, where: Prisma.Sql): Promise<void> {
  for (const play of await loadPlays(
    deps,
    Prisma.sql`status = 'running' AND kind = ${mode.kind} AND ${where}`,
  )) {
    if (deps.signal?.aborted) return
    await settle(deps, mode, play, { choice: null, receivedAt: deps.clock.now(), isLast: true })
  }
}

export function endIdlePlays(deps: Deps, mode: GameMode): Promise<void> {
  return endPlays(
    deps,
    mode,
    Prisma.sql`"questionStartsAt" <= ${addMs(deps.clock.now(), -IDLE_MS)}`,
  )
}
