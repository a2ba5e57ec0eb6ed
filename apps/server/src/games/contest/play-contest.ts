import { AppError } from '@champion/shared/errors'
import { type LiveQuestion, QUESTIONS_PER_PLAY } from '@champion/shared/play'
import { dealHand, type Drawable, DRAWABLE_COLUMNS } from '../../bank/questions/draw.ts'
import { excludedKeys } from '../../bank/questions/pools.ts'
import { type Participant, participantRefusal } from '../../money/protections/limits.rules.ts'
import type { Actor } from '../../platform/actor.ts'
import { type Contest, Prisma } from '../../platform/database/generated/client.ts'
import { persistently } from '../../platform/database/retry.ts'
import type { Deps } from '../../platform/deps.ts'
import { withDefaults } from '../../site/settings/settings.service.ts'
import {
  type AnswerInput,
  answerQuestion,
  type OpenQuestion,
  resumePlay,
  sendQuestion,
  type Timing,
} from '../engine/play.engine.ts'
import type { Play } from '../engine/play.rules.ts'
import { insertPlaySql, loadPlay, newPlay } from '../engine/play.store.ts'
import { phaseOf, startRefusal } from './contest.rules.ts'

interface Seat extends Contest, Pick<Participant, 'isAdmin' | 'telegramId' | 'suspendedAt'> {
  entry: { id: string; fee: number; prize: number; playId: string | null } | null
  settings: unknown
  /** Five of the questions set aside, drawn at random. */
  hand: (Drawable & { categoryKey: string })[] | null
}

/** All that a start needs, in one statement: thousands come within seconds. */
async function readSeat(
  { hot, random }: Deps,
  userId: string,
  contestId: string,
  excluded: string[] = [],
): Promise<Seat> {
  const [seat] = await hot<Seat>(Prisma.sql`
    SELECT c.*, u."isAdmin", u."telegramId", u."suspendedAt", (SELECT settings FROM installation) AS settings,
      (SELECT to_jsonb(e) FROM contest_entries e WHERE e."contestId" = c.id AND e."userId" = u.id LIMIT 1) AS entry,
      (SELECT json_agg(q) FROM (
        SELECT ${DRAWABLE_COLUMNS}, "categoryKey" FROM questions
        WHERE "contestId" = c.id AND "retiredAt" IS NULL AND "categoryKey" <> ALL (${excluded}::text[])
        ORDER BY sha256(uuid_send(id) || float8send(${random()}::float8)) LIMIT ${Prisma.raw(String(QUESTIONS_PER_PLAY))}) q
      ) AS hand
    FROM contests c, users u WHERE c.id = ${contestId}::uuid AND u.id = ${userId}::uuid`)
  if (!seat) throw new AppError('CONTEST_NOT_FOUND')
  return seat
}

/**
 * Gives the entry its play, unless it has one already or the contest has just ended. The lock on
 * the player waits out a merge. With `IS NULL`, the planner could scan an index of all waiting entries.
 */
async function commitAttempt({ hot }: Deps, entryId: string, play: Play): Promise<boolean> {
  const statement = Prisma.sql`
    WITH player AS (
      SELECT id FROM users WHERE id = ${play.userId}::uuid AND "closedAt" IS NULL FOR SHARE
    ), entry AS (
      UPDATE contest_entries e SET "playId" = ${play.id}::uuid
      WHERE id = ${entryId}::uuid AND "userId" = (SELECT id FROM player) AND num_nonnulls("playId", outcome) = 0
        AND (SELECT status FROM contests WHERE id = e."contestId") = 'scheduled'
      RETURNING id
    )
    ${insertPlaySql(play, Prisma.sql`entry`)}`
  return (await persistently(() => hot(statement))).length > 0
}

/** The open question of an attempt that was already started, or why there is none. */
async function resumeAttempt(
  deps: Deps,
  { status, entry }: Seat,
  timing: Timing,
): Promise<OpenQuestion> {
  if (status === 'cancelled') throw new AppError('CONTEST_CANCELLED')
  if (!entry) throw new AppError('ACCOUNT_CLOSED')
  if (!entry.playId) throw new AppError('CONTEST_OVER')
  const open = await resumePlay(deps, await loadPlay(deps, entry.playId), timing)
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

  const excluded = excludedKeys(withDefaults(seat.settings))
  // A subject excluded at the last moment is still among the questions set aside.
  const { hand } = seat.hand?.some(({ categoryKey }) => excluded.includes(categoryKey))
    ? await readSeat(deps, userId, contestId, excluded)
    : seat
  const questions = dealHand(hand ?? [], deps.random)
  if (!questions) throw new AppError('CONTEST_WITHOUT_QUESTIONS')
  const { fee, prize } = entry
  const play = newPlay(
    { userId, kind: 'contest', questions, isTrial: false, isRanked: true, fee, prize },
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
  const { play, next } = await answerQuestion(deps, actor, 'contest', input, timing)
  const isLate = input.choice !== null && play.answers[input.position - 1]?.verdict === 'timeout'
  return isLate ? { next, isLate } : { next }
}
