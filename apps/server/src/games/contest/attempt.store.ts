// The two statements of a start. Thousands come within seconds, and share them.
import { AppError } from '@champion/shared/errors'
import { z } from 'zod'
import { drawable, DRAWABLE_COLUMNS } from '../../bank/questions/draw.ts'
import { IS_IN_TEAM_SQL, participantRow } from '../../money/protections/limits.rules.ts'
import { createGatheredRead, gather, listSql } from '../../platform/database/gather.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { persistently } from '../../platform/database/retry.ts'
import { parseStored } from '../../platform/database/rows.ts'
import type { Deps } from '../../platform/deps.ts'
import { storedSettings } from '../../site/settings/settings.service.ts'
import type { Play } from '../engine/play.rules.ts'
import { insertPlaysSql, newPlayRowSql } from '../engine/play.store.ts'
import { contestMode } from './contest.mode.ts'
import { contestRow } from './contest.row.ts'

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
export type Seat = z.infer<typeof seatRow>

const SEAT_SQL = Prisma.sql`
  SELECT c.*, ${IS_IN_TEAM_SQL}, u."telegramId", u."suspendedAt", (SELECT settings FROM installation) AS settings,
    (SELECT to_jsonb(e) FROM contest_entries e WHERE e."contestId" = c.id AND e."userId" = u.id LIMIT 1) AS entry,
    (SELECT json_agg(q) FROM (
      SELECT ${DRAWABLE_COLUMNS}, "categoryKey" FROM questions
      WHERE "contestId" = c.id AND "retiredAt" IS NULL AND "categoryKey" <> ALL (asked.excluded)
      ORDER BY sha256(uuid_send(id) || float8send(asked.salt)) LIMIT ${Prisma.raw(String(contestMode.terms.length))}) q
    ) AS hand
  FROM jsonb_to_record(wanted.key::jsonb) asked("userId" uuid, "contestId" uuid, excluded text[], salt float8),
    contests c, users u
  WHERE c.id = asked."contestId" AND u.id = asked."userId"`

const readWithOthers = createGatheredRead()

export async function readSeat(
  { hot, random }: Deps,
  userId: string,
  contestId: string,
  excluded: string[] = [],
): Promise<Seat> {
  const key = JSON.stringify({ userId, contestId, excluded, salt: random() })
  const row = await readWithOthers(hot, { key, select: () => SEAT_SQL })
  if (!row) throw new AppError('CONTEST_NOT_FOUND')
  return parseStored(seatRow, row)
}

interface Attempt {
  entryId: string
  play: Play
}

/**
 * The lock on the player is against a merge. With `IS NULL`, the planner could scan an index of
 * all waiting entries.
 */
function commitSql(attempts: Attempt[], whenLocked: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    WITH seats AS MATERIALIZED (
      SELECT seat.id AS "entryId", play.id AS "playId", sent.json, place::int
      FROM unnest(${listSql(attempts.map(({ entryId }) => entryId))},
          ${listSql(attempts.map(({ play }) => JSON.stringify(play)))})
        WITH ORDINALITY sent("entryId", json, place),
        ${newPlayRowSql(Prisma.sql`sent.json`)},
        LATERAL (SELECT id FROM users WHERE id = play."userId" AND "closedAt" IS NULL FOR SHARE ${whenLocked}) player,
        LATERAL (SELECT id FROM contest_entries e
          WHERE id = sent."entryId"::uuid AND "userId" = player.id AND num_nonnulls("playId", outcome) = 0
            AND (SELECT status FROM contests WHERE id = e."contestId") = 'scheduled'
          FOR UPDATE ${whenLocked}) seat
    ), taken AS (
      UPDATE contest_entries e SET "playId" = seats."playId" FROM seats WHERE e.id = seats."entryId"
      RETURNING json, place
    ), opened AS (${insertPlaysSql(Prisma.sql`taken, ${newPlayRowSql(Prisma.sql`taken.json`)}`)})
    SELECT place FROM taken`
}

/** It waits for no row. What it leaves, like a start that came alone, is committed singly. */
const commitWithOthers = gather<Attempt>(async (lane, attempts) =>
  attempts.length === 1 ? [] : lane(commitSql(attempts, Prisma.sql`SKIP LOCKED`)),
)

/** Gives the entry its play, unless it has one already or the contest has just ended. */
export function commitAttempt({ hot }: Deps, entryId: string, play: Play): Promise<boolean> {
  const attempt = { entryId, play }
  return persistently(
    async () =>
      (await commitWithOthers(hot, attempt)) !== undefined ||
      (await hot(commitSql([attempt], Prisma.empty))).length > 0,
  )
}
