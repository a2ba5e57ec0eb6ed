import { AppError } from '@champion/shared/errors'
import { RANKED_PLAYS_PER_DAY } from '@champion/shared/play'
import { rewardFor } from '@champion/shared/rewards'
import { z } from 'zod'
import { drawPrizeQuestions } from '../../bank/questions/draw.ts'
import { postSql } from '../../ledger/post.ts'
import type { Actor } from '../../platform/actor.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { persistently } from '../../platform/database/retry.ts'
import { parseRows } from '../../platform/database/rows.ts'
import type { Deps } from '../../platform/deps.ts'
import { playEntry } from '../engine/play-entries.ts'
import {
  type OpenQuestion,
  requirePlay,
  resumePlay,
  sendQuestion,
  type Timing,
} from '../engine/play.engine.ts'
import type { Play } from '../engine/play.rules.ts'
import { insertPlaySql, loadPlay, newPlay } from '../engine/play.store.ts'
import { admitPlaySql } from '../prizes/prize-budget.ts'
import { quizMode } from './quiz.mode.ts'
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
const outcomeRow = z.object({ isStarted: z.literal(true).nullable() })

function termsOf({ expectedFee, expectedReward, skipTrial }: StartInput): string {
  return [expectedFee, expectedReward, skipTrial ?? false].join()
}

/**
 * Takes the trial or the fee and opens the play, unless the player has changed since `state`. The
 * player is locked before the prizes, whose lock all starts share and so must never wait under.
 */
async function commitStart(
  { hot }: Deps,
  play: Play,
  { version, settings }: StartState,
  input: StartInput,
): Promise<boolean> {
  const { userId, fee, startedAt } = play
  const trials = play.isTrial ? 1 : 0
  const description = play.isTrial ? 'Partie d’essai gratuite' : 'Frais de participation au quiz'
  const statement = Prisma.sql`
    WITH locked AS (
      SELECT id FROM users WHERE id = ${userId}::uuid AND version = ${version} FOR NO KEY UPDATE
    ), player AS (
      UPDATE users SET version = version + 1,
        "freeQuizzesLeft" = "freeQuizzesLeft" - ${trials}, "trialsUsed" = "trialsUsed" + ${trials}
      WHERE id = (SELECT id FROM locked WHERE ${admitPlaySql(play, settings, startedAt)}) RETURNING id
    ), play AS (${insertPlaySql(play, Prisma.sql`player`)}
    ), request AS (
      INSERT INTO play_requests ("userId", "requestId", "playId", terms)
      SELECT ${userId}::uuid, ${input.requestId}::uuid, id, ${termsOf(input)} FROM play
    ), seen AS (
      INSERT INTO question_views ("userId", "questionId", "seenAt")
      SELECT id, unnest(${play.questions.map((question) => question.id)}::uuid[]), ${startedAt}::timestamptz FROM player
      ON CONFLICT ("userId", "questionId") DO UPDATE SET "seenAt" = excluded."seenAt"
    )
    SELECT (
      SELECT ${postSql({ ...playEntry('fee', play), type: 'fee', amount: fee, description }, startedAt)} FROM play
    ) AS "isStarted" FROM locked`
  const [outcome] = parseRows(outcomeRow, await persistently(() => hot(statement)))
  if (outcome && !outcome.isStarted) throw new AppError('SERVER_BUSY')
  return outcome !== undefined
}

async function startNew(
  deps: Deps,
  actor: Actor,
  state: StartState,
  input: StartInput,
  timing: Timing,
): Promise<OpenQuestion | null> {
  const { settings } = state
  const isTrial = state.freeQuizzesLeft > 0 && !input.skipTrial
  const refusal = await startRefusal(deps, actor, state, isTrial)
  if (refusal) throw refusal
  const fee = isTrial ? 0 : settings.quizFee
  if (fee > (input.expectedFee ?? fee)) throw new AppError('PRICE_CHANGED', { price: fee })
  const prize = rewardFor(settings, isTrial)
  if (prize < (input.expectedReward ?? 0)) throw new AppError('PRIZE_LOWERED', { prize })

  const questions = await drawPrizeQuestions(deps, actor.userId, quizMode.terms.length, settings)
  if (!questions) {
    // Another tab may have just taken the last five.
    if ((await readStartState(deps, actor, null)).version !== state.version) return null
    throw new AppError('NOT_ENOUGH_QUESTIONS')
  }
  const isRanked = state.playsToday < RANKED_PLAYS_PER_DAY
  const play = newPlay(
    quizMode,
    { userId: actor.userId, questions, isTrial, isRanked, fee, prize },
    deps.clock.now(),
  )
  return (await commitStart(deps, play, state, input)) ? sendQuestion(deps, play, timing) : null
}

/** The same question again, with the time that it really has left. */
async function repeatStart(
  deps: Deps,
  { playId, position, terms }: NonNullable<StartState['firstReply']>,
  input: StartInput,
  timing: Timing,
): Promise<OpenQuestion> {
  if (terms !== null && terms !== termsOf(input)) throw new AppError('REQUEST_REUSED')
  return sendQuestion(deps, await requirePlay(deps, playId), timing, position)
}

async function joinRunning(
  deps: Deps,
  { userId }: Actor,
  playId: string,
  input: StartInput,
  timing: Timing,
): Promise<OpenQuestion | null> {
  const open = await resumePlay(deps, quizMode, await loadPlay(deps, playId), timing)
  if (!open) return null
  // Not through Prisma, whose connections may be taken while this question's clock runs.
  await deps.timed(Prisma.sql`
    INSERT INTO play_requests ("userId", "requestId", "playId", position, terms)
    VALUES (${userId}::uuid, ${input.requestId}::uuid, ${playId}::uuid, ${open.question.position}, ${termsOf(input)})
    ON CONFLICT DO NOTHING`)
  return open
}

/** Holds no lock while deciding: it reads, decides, and reads again if it lost a race. */
export async function startPlay(
  deps: Deps,
  actor: Actor,
  input: StartInput,
  timing: Timing,
  isOverloaded: boolean,
): Promise<OpenQuestion> {
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const state = await readStartState(deps, actor, input.requestId)
    if (state.firstReply) return repeatStart(deps, state.firstReply, input, timing)
    // Only a new play is turned away: one that is paid for must go on.
    if (isOverloaded && !state.runningPlayId) break
    const open = state.runningPlayId
      ? await joinRunning(deps, actor, state.runningPlayId, input, timing)
      : await startNew(deps, actor, state, input, timing)
    if (open) return open
  }
  throw new AppError('SERVER_BUSY')
}
