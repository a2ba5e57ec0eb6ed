import { AppError } from '@champion/shared/errors'
import { RANKED_PLAYS_PER_DAY } from '@champion/shared/play'
import { postSql } from '../../ledger/post.ts'
import type { Actor } from '../../platform/actor.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import type { Deps } from '../../platform/deps.ts'
import { type OpenQuestion, openQuestion, resumePlay } from '../play/play.engine.ts'
import { liveQuestion, type Play } from '../play/play.rules.ts'
import { insertPlaySql, loadPlay, newPlay } from '../play/play.store.ts'
import { drawPrizeQuestions } from '../questions/draw.ts'
import { readStartState, startRefusal, type StartState } from './quiz.state.ts'

export interface StartInput {
  requestId: string
  /** What the screen said it would cost; 0 for a trial. */
  expectedFee?: number
  /** What it said a perfect score would pay. */
  expectedReward?: number
  /** Pays the fee although trials are left, for when their share of the budget is spent. */
  skipTrial?: boolean
}

const MAX_ROUNDS = 8

/** Takes the trial or the fee and opens the play, unless the player changed since `version`. */
async function commitStart(
  { hot }: Deps,
  play: Play,
  version: number,
  requestId: string,
): Promise<boolean> {
  const { id, userId, fee, startedAt } = play
  const trials = play.isTrial ? 1 : 0
  const description = play.isTrial ? 'Partie d’essai gratuite' : 'Frais de participation au quiz'
  const started = await hot(Prisma.sql`
    WITH player AS (
      UPDATE users SET version = version + 1,
        "freeQuizzesLeft" = "freeQuizzesLeft" - ${trials}, "trialsUsed" = "trialsUsed" + ${trials}
      WHERE id = ${userId}::uuid AND version = ${version} RETURNING id
    ), play AS (${insertPlaySql(play, Prisma.sql`player`)}
    ), request AS (
      INSERT INTO play_requests ("userId", "requestId", "playId")
      SELECT ${userId}::uuid, ${requestId}::uuid, id FROM play
    ), seen AS (
      INSERT INTO question_views ("userId", "questionId", "seenAt")
      SELECT id, unnest(${play.questions.map((question) => question.id)}::uuid[]), ${startedAt}::timestamptz FROM player
      ON CONFLICT ("userId", "questionId") DO UPDATE SET "seenAt" = excluded."seenAt"
    )
    SELECT ${postSql({ key: `fee:${id}`, type: 'fee', userId, amount: fee, description }, startedAt)} FROM play`)
  return started.length > 0
}

async function startNew(
  deps: Deps,
  actor: Actor,
  state: StartState,
  input: StartInput,
): Promise<OpenQuestion | null> {
  const { settings } = state
  const isTrial = state.freeQuizzesLeft > 0 && !input.skipTrial
  const refusal = await startRefusal(deps, actor, state, isTrial)
  if (refusal) throw refusal
  const fee = isTrial ? 0 : settings.quizFee
  if (fee > (input.expectedFee ?? fee)) throw new AppError('PRICE_CHANGED', { price: fee })
  if (settings.quizReward < (input.expectedReward ?? 0))
    throw new AppError('PRIZE_LOWERED', { prize: settings.quizReward })

  const questions = await drawPrizeQuestions(deps, actor.userId, settings)
  if (!questions) {
    // Another tab may have just taken the last five.
    if ((await readStartState(deps, actor, null)).version !== state.version) return null
    throw new AppError('NOT_ENOUGH_QUESTIONS')
  }
  const isRanked = state.playsToday < RANKED_PLAYS_PER_DAY
  const play = newPlay(
    {
      userId: actor.userId,
      kind: 'prize',
      questions,
      isTrial,
      isRanked,
      fee,
      prize: settings.quizReward,
    },
    deps.clock.now(),
  )
  const isStarted = await commitStart(deps, play, state.version, input.requestId)
  return isStarted ? openQuestion(play, deps.clock.now()) : null
}

/** The same question again, with the time that it really has left. */
async function repeatStart(deps: Deps, playId: string, position: number): Promise<OpenQuestion> {
  const play = await loadPlay(deps, playId)
  if (!play) throw new AppError('PLAY_NOT_FOUND')
  return { playId, question: liveQuestion(play, position, deps.clock.now()) }
}

async function joinRunning(
  deps: Deps,
  { userId }: Actor,
  playId: string,
  requestId: string,
): Promise<OpenQuestion | null> {
  const open = await resumePlay(deps, await loadPlay(deps, playId))
  if (open)
    await deps.db.playRequest.createMany({
      data: { userId, requestId, playId, position: open.question.position },
      skipDuplicates: true,
    })
  return open
}

/** Holds no lock while deciding: it reads, decides, and reads again if it lost a race. */
export async function startPlay(
  deps: Deps,
  actor: Actor,
  input: StartInput,
  isOverloaded = false,
): Promise<OpenQuestion> {
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const state = await readStartState(deps, actor, input.requestId)
    if (state.firstReply)
      return repeatStart(deps, state.firstReply.playId, state.firstReply.position)
    // Only a new play is turned away: one that is paid for must go on.
    if (isOverloaded && !state.runningPlayId) break
    const open = state.runningPlayId
      ? await joinRunning(deps, actor, state.runningPlayId, input.requestId)
      : await startNew(deps, actor, state, input)
    if (open) return open
  }
  throw new AppError('SERVER_BUSY')
}
