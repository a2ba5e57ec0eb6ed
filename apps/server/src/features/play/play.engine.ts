import { AppError } from '@champion/shared/errors'
import type { LiveQuestion } from '@champion/shared/play'
import { addMs } from '@champion/shared/time'
import type { Actor } from '../../platform/actor.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import type { PlayKind } from '../../platform/database/generated/enums.ts'
import type { Deps } from '../../platform/deps.ts'
import {
  advance,
  IDLE_MS,
  isExpired,
  liveQuestion,
  type LoadedPlay,
  type Move,
  openPosition,
  type Play,
} from './play.rules.ts'
import { loadPlay, loadPlays, saveAnswer } from './play.store.ts'

export interface OpenQuestion {
  playId: string
  question: LiveQuestion
}

export interface AnswerInput {
  playId: string
  position: number
  choice: number | null
  receivedAt: Date
}

export function openQuestion(play: Play, now: Date): OpenQuestion {
  return { playId: play.id, question: liveQuestion(play, openPosition(play), now) }
}

/** Settles the open question, and returns the play as stored, whoever settled it first. */
async function settle(deps: Deps, play: LoadedPlay, move: Partial<Move> = {}): Promise<Play> {
  const now = deps.clock.now()
  const next = advance(play, { choice: null, receivedAt: now, ...move }, now)
  if (await saveAnswer(deps, next)) return next
  const stored = await loadPlay(deps, play.id)
  if (!stored) throw new AppError('PLAY_NOT_FOUND')
  return stored
}

/** Answering a question that is already settled changes nothing. */
export async function answerQuestion(
  deps: Deps,
  actor: Actor,
  kind: PlayKind,
  { playId, position, choice, receivedAt }: AnswerInput,
): Promise<Play> {
  const play = await loadPlay(deps, playId)
  if (play?.userId !== actor.userId || play.kind !== kind) throw new AppError('PLAY_NOT_FOUND')
  if (position < openPosition(play)) return play
  if (play.status !== 'running' || position > openPosition(play))
    throw new AppError('QUESTION_NOT_OPEN')
  if (choice !== null && play.questions[position - 1]?.options[choice] === undefined) {
    throw new AppError('CHOICE_OUT_OF_RANGE')
  }
  return settle(deps, play, { choice, receivedAt })
}

/** Settles at most one expired question: the next one's clock starts only now that it is sent. */
export async function resumePlay(
  deps: Deps,
  loaded: LoadedPlay | undefined,
): Promise<OpenQuestion | null> {
  if (loaded?.status !== 'running') return null
  const play = isExpired(loaded, deps.clock.now()) ? await settle(deps, loaded) : loaded
  return play.status === 'running' ? openQuestion(play, deps.clock.now()) : null
}

/** Ends running plays with the score they have. `where` filters `plays p`. */
export async function endPlays(deps: Deps, where: Prisma.Sql): Promise<void> {
  for (const play of await loadPlays(deps, Prisma.sql`status = 'running' AND ${where}`)) {
    await settle(deps, play, { isLast: true })
  }
}

export function closeIdlePlays(deps: Deps): Promise<void> {
  return endPlays(deps, Prisma.sql`"questionStartsAt" <= ${addMs(deps.clock.now(), -IDLE_MS)}`)
}
