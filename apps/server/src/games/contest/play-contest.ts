import { AppError } from '@champion/shared/errors'
import type { LiveQuestion } from '@champion/shared/play'
import { z } from 'zod'
import { dealHand, drawable, DRAWABLE_COLUMNS } from '../../bank/questions/draw.ts'
import { excludedKeys } from '../../bank/questions/pools.ts'
import {
  IS_IN_TEAM_SQL,
  participantRefusal,
  participantRow,
} from '../../money/protections/limits.rules.ts'
import type { Actor } from '../../platform/actor.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { persistently } from '../../platform/database/retry.ts'
import { parseRows } from '../../platform/database/rows.ts'
import type { Deps } from '../../platform/deps.ts'
import { storedSettings } from '../../site/settings/settings.service.ts'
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
import { contestMode } from './contest.mode.ts'
import { contestRow } from './contest.row.ts'
import { phaseOf, startRefusal } from './contest.rules.ts'

const seatRow = z.object({
  ...contestRow.shape,
  ...participantRow.pick({ isInTeam: true, telegramId: true, suspendedAt: true }).shape,
  entry: z
    .object({ id: z.string(), fee: z.number(), prize: z.number(), playId: z.string().nullable() })
    .nullable(),
  settings: storedSettings,
  /** Five of the questions set aside, drawn at random. */
  hand: z.array(drawable.extend({ categoryKey: z.string() })).nullable(),
})
type Seat = z.infer<typeof seatRow>

/** All that a start needs, in one statement: thousands come within seconds. */
async function readSeat(
  { hot, random }: Deps,
  userId: string,
  contestId: string,
  excluded: string[] = [],
): Promise<Seat> {
  const rows = await hot(Prisma.sql`
    SELECT c.*, ${IS_IN_TEAM_SQL}, u."telegramId", u."suspendedAt", (SELECT settings FROM installation) AS settings,
      (SELECT to_jsonb(e) FROM contest_entries e WHERE e."contestId" = c.id AND e."userId" = u.id LIMIT 1) AS entry,
      (SELECT json_agg(q) FROM (
        SELECT ${DRAWABLE_COLUMNS}, "categoryKey" FROM questions
        WHERE "contestId" = c.id AND "retiredAt" IS NULL AND "categoryKey" <> ALL (${excluded}::text[])
        ORDER BY sha256(uuid_send(id) || float8send(${random()}::float8)) LIMIT ${Prisma.raw(String(contestMode.terms.length))}) q
      ) AS hand
    FROM contests c, users u WHERE c.id = ${contestId}::uuid AND u.id = ${userId}::uuid`)
  const [seat] = parseRows(seatRow, rows)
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
