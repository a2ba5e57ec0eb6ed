import { AppError } from '@champion/shared/errors'
import type { LiveQuestion } from '@champion/shared/play'
import type { Actor } from '../../platform/actor.ts'
import { type Contest, Prisma } from '../../platform/database/generated/client.ts'
import type { Deps } from '../../platform/deps.ts'
import { type Participant, participantRefusal } from '../limits/limits.rules.ts'
import {
  type AnswerInput,
  answerQuestion,
  type OpenQuestion,
  openQuestion,
  resumePlay,
} from '../play/play.engine.ts'
import { questionAfter } from '../play/play.rules.ts'
import { insertPlaySql, loadPlay, newPlay } from '../play/play.store.ts'
import { dealHand, type Drawable, DRAWABLE_COLUMNS } from '../questions/draw.ts'
import { phaseOf, startRefusal } from './contest.rules.ts'

interface Seat extends Contest, Pick<Participant, 'isAdmin' | 'telegramId' | 'suspendedAt'> {
  entry: { id: string; fee: number; prize: number; playId: string | null } | null
}

async function readSeat({ hot }: Deps, userId: string, contestId: string): Promise<Seat> {
  const [seat] = await hot<Seat>(Prisma.sql`
    SELECT c.*, u."isAdmin", u."telegramId", u."suspendedAt",
      (SELECT to_jsonb(e) FROM contest_entries e WHERE e."contestId" = c.id AND e."userId" = u.id LIMIT 1) AS entry
    FROM contests c, users u WHERE c.id = ${contestId}::uuid AND u.id = ${userId}::uuid`)
  if (!seat) throw new AppError('CONTEST_NOT_FOUND')
  return seat
}

/** Starts the one attempt. Asked again while it runs, as after a reload, it resumes it. */
export async function startAttempt(
  deps: Deps,
  { userId }: Actor,
  contestId: string,
): Promise<OpenQuestion> {
  const seat = await readSeat(deps, userId, contestId)
  const { entry } = seat
  if (!entry) throw new AppError('CONTEST_NOT_ENTERED')
  if (entry.playId) {
    const open = await resumePlay(deps, await loadPlay(deps, entry.playId))
    if (!open) throw new AppError('CONTEST_ALREADY_PLAYED')
    return open
  }
  const refusal =
    startRefusal(phaseOf(seat, deps.clock.now())) ?? participantRefusal(seat, deps.config)
  if (refusal) throw refusal

  const setAside = await deps.hot<Drawable>(Prisma.sql`
    SELECT ${DRAWABLE_COLUMNS} FROM questions WHERE "contestId" = ${contestId}::uuid AND "retiredAt" IS NULL`)
  const questions = dealHand(setAside, deps.random)
  if (!questions) throw new AppError('CONTEST_WITHOUT_QUESTIONS')
  const { fee, prize } = entry
  const play = newPlay(
    { userId, kind: 'contest', questions, isTrial: false, isRanked: true, fee, prize },
    deps.clock.now(),
  )
  const started = await deps.hot(Prisma.sql`
    WITH entry AS (
      UPDATE contest_entries SET "playId" = ${play.id}::uuid
      WHERE id = ${entry.id}::uuid AND "userId" = ${userId}::uuid AND "playId" IS NULL AND outcome IS NULL RETURNING id
    ) ${insertPlaySql(play, Prisma.sql`entry`)}`)
  if (started.length > 0) return openQuestion(play, deps.clock.now())

  // Another tab started first, or the contest has just been settled.
  const playId = (await readSeat(deps, userId, contestId)).entry?.playId
  const open = playId ? await resumePlay(deps, await loadPlay(deps, playId)) : null
  if (!open) throw new AppError('CONTEST_OVER')
  return open
}

/** Says nothing of the verdict, so that it cannot be passed on to those still playing. */
export async function answerContestQuestion(
  deps: Deps,
  actor: Actor,
  input: AnswerInput,
): Promise<{ next: LiveQuestion | null }> {
  const play = await answerQuestion(deps, actor, 'contest', input)
  return { next: questionAfter(play, input.position, deps.clock.now()) }
}
