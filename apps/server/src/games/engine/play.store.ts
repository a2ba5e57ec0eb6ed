import { randomUUID } from 'node:crypto'
import { GRACE_MS } from '@champion/shared/play'
import { addMs } from '@champion/shared/time'
import { z } from 'zod'
import { postSql } from '../../ledger/post.ts'
import { createGatheredRead, gather, listSql } from '../../platform/database/gather.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { parseRows, parseStored } from '../../platform/database/rows.ts'
import type { Deps } from '../../platform/deps.ts'
import { outageBetweenSql, OUTAGES } from '../../platform/heartbeat.ts'
import type { GameMode } from './game-mode.ts'
import { playRow } from './play.row.ts'
import { extraMsAt, type LoadedPlay, type Play, scoreOf } from './play.rules.ts'

/** With the grace, during which an answer given in time may still be on its way. */
const QUESTION_ENDS_AT = Prisma.raw(
  `p."questionStartsAt" + (p."questionMs" + ${GRACE_MS}) * interval '1 millisecond'`,
)

const PLAY_COLUMNS = Prisma.raw(
  Object.keys(playRow.shape)
    .map((name) => `"${name}"`)
    .join(),
)
const loadedRow = playRow.extend({ outage: z.enum(OUTAGES).nullable() })

function selectSql(where: Prisma.Sql, now: Date): Prisma.Sql {
  return Prisma.sql`
    SELECT ${PLAY_COLUMNS},
      ${outageBetweenSql(Prisma.sql`p."questionStartsAt"`, QUESTION_ENDS_AT, now)} AS outage
    FROM plays p WHERE ${where}`
}

/** `where` filters `plays p`. */
export async function loadPlays({ timed, clock }: Deps, where: Prisma.Sql): Promise<LoadedPlay[]> {
  return parseRows(loadedRow, await timed(selectSql(where, clock.now())))
}

const readPlay = createGatheredRead()

export async function loadPlay(
  { timed, clock }: Deps,
  playId: string,
): Promise<LoadedPlay | undefined> {
  const row = await readPlay(timed, {
    key: playId,
    select: () => selectSql(Prisma.sql`id = wanted.key::uuid`, clock.now()),
  })
  return row ? parseStored(loadedRow, row) : undefined
}

/** A free play outside the ranking needs only its player and its questions. */
type Start = Pick<Play, 'userId' | 'questions'> &
  Partial<Pick<Play, 'isTrial' | 'isRanked' | 'fee' | 'prize'>>

export function newPlay({ kind, terms }: GameMode, start: Start, now: Date): Play {
  return {
    isTrial: false,
    isRanked: false,
    fee: 0,
    prize: 0,
    ...start,
    kind,
    questionMs: terms.questionMs,
    keysShown: terms.keysShown,
    id: randomUUID(),
    status: 'running',
    answers: [],
    questionStartsAt: addMs(now, extraMsAt(start, 1)),
    startedAt: now,
  }
}

/** Reads the JSON text of a new play as the row `play`. */
export const newPlayRowSql = (json: Prisma.Sql): Prisma.Sql =>
  Prisma.sql`jsonb_populate_record(NULL::plays, ${json}::jsonb) play`

/** `source` has a `newPlayRowSql` for each. */
export function insertPlaysSql(source: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    INSERT INTO plays (${PLAY_COLUMNS}) SELECT ${PLAY_COLUMNS} FROM (SELECT play.* FROM ${source}) given
    RETURNING id`
}

/** Inserts the play if `permit`, a one-row step of the same statement, has its row. */
export function insertPlaySql(play: Play, permit: Prisma.Sql): Prisma.Sql {
  return insertPlaysSql(
    Prisma.sql`${permit}, ${newPlayRowSql(Prisma.sql`${JSON.stringify(play)}`)}`,
  )
}

/**
 * Of two requests that settle the same question, only the first finds the row. The cast keeps the
 * planner off the index of running plays, which it believes empty just when a contest fills it.
 */
const awaitsAnswerSql = (count: Prisma.Sql): Prisma.Sql =>
  Prisma.sql`p.status::text = 'running' AND jsonb_array_length(p.answers) + 1 = ${count}`

function updateSql(play: Play, changes: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    UPDATE plays p SET answers = ${JSON.stringify(play.answers)}::jsonb, ${changes}
    WHERE id = ${play.id}::uuid AND ${awaitsAnswerSql(Prisma.sql`${play.answers.length}`)}
    RETURNING "userId", score, "isRanked", "isTrial"`
}

function endingSql(mode: GameMode, play: Play, now: Date): Prisma.Sql {
  const { reward, writes, entry } = mode.ending(play, now)
  const ended = Prisma.sql`status = ${play.status}::"PlayStatus", score = ${scoreOf(play.answers)}, "endedAt" = ${now},
    reward = ${reward}, "rewardedAt" = ${reward > 0 ? now : null}`
  const steps = writes.map(
    (write, index) => Prisma.sql`${Prisma.raw(`step_${index}`)} AS (${write})`,
  )
  return Prisma.sql`
    WITH ${Prisma.join([Prisma.sql`saved AS (${updateSql(play, ended)})`, ...steps])}
    SELECT ${entry ? postSql(entry, now) : Prisma.sql`true`} FROM saved`
}

/**
 * Answers that end no play. It waits for no row, so one player's lock delays nobody else.
 * What it leaves, like an answer that came alone, is saved singly.
 */
const saveWithOthers = gather<Play>(async (lane, plays) => {
  if (plays.length === 1) return []
  const column = (textOf: (play: Play) => string): Prisma.Sql => listSql(plays.map(textOf))
  return lane(Prisma.sql`
    WITH given AS MATERIALIZED (
      SELECT free.id, answers::jsonb, "startsAt"::timestamptz, place::int
      FROM unnest(${column(({ id }) => id)}, ${column(({ answers }) => JSON.stringify(answers))},
          ${column(({ questionStartsAt }) => questionStartsAt.toISOString())})
        WITH ORDINALITY sent(id, answers, "startsAt", place),
        LATERAL (SELECT id FROM plays WHERE id = sent.id::uuid FOR NO KEY UPDATE SKIP LOCKED) free)
    UPDATE plays p SET answers = given.answers, "questionStartsAt" = given."startsAt" FROM given
    WHERE p.id = given.id AND ${awaitsAnswerSql(Prisma.sql`jsonb_array_length(given.answers)`)}
    RETURNING place`)
})

/**
 * Stores a play's newest answer, with its mode's ending if it is the last, in one statement.
 * Returns false, having changed nothing, when another request settled that question first.
 */
export async function saveAnswer(
  { timed, clock }: Deps,
  mode: GameMode,
  play: Play,
): Promise<boolean> {
  if (play.status === 'running' && (await saveWithOthers(timed, play))) return true
  const statement =
    play.status === 'running'
      ? updateSql(play, Prisma.sql`"questionStartsAt" = ${play.questionStartsAt}`)
      : endingSql(mode, play, clock.now())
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
