import { randomUUID } from 'node:crypto'
import { GRACE_MS, QUESTION_MS } from '@champion/shared/play'
import { postSql } from '../../ledger/post.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import type { Deps } from '../../platform/deps.ts'
import { outageBetweenSql } from '../../platform/heartbeat.ts'
import { addPointsSql } from '../ranking/ranking.service.ts'
import { type LoadedPlay, type Play, resultOf } from './play.rules.ts'

/** With the grace, during which an answer given in time may still be on its way. */
const QUESTION_ENDS_AT = Prisma.raw(
  `p."questionStartsAt" + interval '${QUESTION_MS + GRACE_MS} milliseconds'`,
)

/** The entries that a play can earn, once each, whether at its end or after a report. */
export const rewardKey = (playId: string): string => `reward:${playId}`
export const refundKey = (playId: string): string => `refund:${playId}`

/** `where` filters `plays p`. */
export function loadPlays({ timed, clock }: Deps, where: Prisma.Sql): Promise<LoadedPlay[]> {
  return timed<LoadedPlay>(Prisma.sql`
    SELECT id, "userId", kind, status, questions, answers, "questionStartsAt", "startedAt",
      "isTrial", "isRanked", fee, prize,
      ${outageBetweenSql(Prisma.sql`p."questionStartsAt"`, QUESTION_ENDS_AT, clock.now())} AS outage
    FROM plays p WHERE ${where}`)
}

export async function loadPlay(deps: Deps, playId: string): Promise<LoadedPlay | undefined> {
  return (await loadPlays(deps, Prisma.sql`id = ${playId}::uuid`))[0]
}

type Terms = Omit<Play, 'id' | 'status' | 'answers' | 'questionStartsAt' | 'startedAt'>

export function newPlay(terms: Terms, now: Date): Play {
  return {
    ...terms,
    id: randomUUID(),
    status: 'running',
    answers: [],
    questionStartsAt: now,
    startedAt: now,
  }
}

/** Inserts the play if `permit`, a one-row step of the same statement, has its row. */
export function insertPlaySql(play: Play, permit: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    INSERT INTO plays (id, "userId", kind, questions, "questionStartsAt", "startedAt", "isTrial", "isRanked", fee, prize)
    SELECT ${play.id}::uuid, ${play.userId}::uuid, ${play.kind}::"PlayKind", ${JSON.stringify(play.questions)}::jsonb,
      ${play.questionStartsAt}::timestamptz, ${play.startedAt}::timestamptz,
      ${play.isTrial}::boolean, ${play.isRanked}::boolean, ${play.fee}::int, ${play.prize}::int
    FROM ${permit} RETURNING id`
}

/**
 * Of two requests that settle the same question, only the first finds the row. The cast keeps the
 * planner off the index of running plays, which it believes empty just when a contest fills it.
 */
function updateSql(play: Play, changes: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    UPDATE plays SET answers = ${JSON.stringify(play.answers)}::jsonb, ${changes}
    WHERE id = ${play.id}::uuid AND status::text = 'running' AND jsonb_array_length(answers) = ${play.answers.length - 1}
    RETURNING "userId", score, "isRanked", "isTrial"`
}

function endingSql(play: Play, now: Date): Prisma.Sql {
  const { id, userId, status } = play
  const { score, reward } = resultOf(play)
  const ended = Prisma.sql`status = ${status}::"PlayStatus", score = ${score}, "endedAt" = ${now}`
  // A contest play earns its points and prize when the contest closes.
  if (play.kind === 'contest') return updateSql(play, ended)

  if (status === 'refunded') {
    const description = 'Partie interrompue par une panne : remboursée'
    return Prisma.sql`
      WITH saved AS (${updateSql(play, ended)}), trial AS (
        UPDATE users SET "freeQuizzesLeft" = "freeQuizzesLeft" + 1, "trialsUsed" = "trialsUsed" - 1
        FROM saved WHERE users.id = saved."userId" AND saved."isTrial"
      )
      SELECT ${postSql({ key: refundKey(id), type: 'refund', userId, amount: play.fee, description }, now)} FROM saved`
  }

  const description = 'Récompense pour un score parfait'
  const payment = postSql(
    { key: rewardKey(id), type: 'reward', userId, amount: reward, description },
    now,
  )
  return Prisma.sql`
    WITH saved AS (${updateSql(play, Prisma.sql`${ended}, reward = ${reward}, "rewardedAt" = ${reward > 0 ? now : null}`)}),
    points AS (${addPointsSql(Prisma.sql`SELECT * FROM saved WHERE "isRanked"`, play.startedAt, now)})
    SELECT ${reward > 0 ? payment : Prisma.sql`true`} FROM saved`
}

/**
 * Stores a play's newest answer, with its points and money if it ends there, in one statement.
 * Returns false, having changed nothing, when another request settled that question first.
 */
export async function saveAnswer({ timed, clock }: Deps, play: Play): Promise<boolean> {
  const statement =
    play.status === 'running'
      ? updateSql(play, Prisma.sql`"questionStartsAt" = ${play.questionStartsAt}`)
      : endingSql(play, clock.now())
  return (await timed(statement)).length > 0
}

/** Returns false when another request has moved the clock, or the play, first. */
export async function moveClock({ timed }: Deps, play: Play, startsAt: Date): Promise<boolean> {
  const moved = await timed(Prisma.sql`
    UPDATE plays SET "questionStartsAt" = ${startsAt}
    WHERE id = ${play.id}::uuid AND status::text = 'running' AND "questionStartsAt" = ${play.questionStartsAt}
    RETURNING id`)
  return moved.length > 0
}
