import { AppError } from '@champion/shared/errors'
import { z } from 'zod'
import { dealtQuestion } from '../../bank/questions/draw.ts'
import type { Actor } from '../../platform/actor.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { RoomPhase } from '../../platform/database/generated/enums.ts'
import type { HotSql } from '../../platform/database/hot-sql.ts'
import { parseRows } from '../../platform/database/rows.ts'
import type { Deps } from '../../platform/deps.ts'
import { type Asker, findByCode } from '../together/codes.ts'
import { tallySchema } from './room.rules.ts'

const seatRow = z.object({
  id: z.string(),
  userId: z.string().nullable(),
  name: z.string(),
  avatar: z.number(),
  isRemoved: z.boolean(),
  points: z.number(),
  rank: z.number().nullable(),
  /** To the last question asked. */
  answer: z.object({ choice: z.number(), points: z.number() }).nullable(),
})
export type SeatNow = z.infer<typeof seatRow>

const roomRow = z.object({
  id: z.string(),
  userId: z.string(),
  seconds: z.number().nullable(),
  speedCounts: z.boolean(),
  isLocked: z.boolean(),
  phase: z.enum(RoomPhase),
  step: z.number(),
  position: z.number(),
  steppedAt: z.date(),
  tally: tallySchema.nullable(),
  version: z.number(),
  total: z.number(),
  /** The last one asked. */
  question: dealtQuestion.nullable(),
  seats: z.array(seatRow),
})
export type RoomNow = z.infer<typeof roomRow>

/** One statement. It reads the seats of these people alone, or all of them if one is the host. */
export async function readRoom(
  sql: HotSql,
  code: string,
  userIds: string[],
): Promise<RoomNow | undefined> {
  const seats = (where: Prisma.Sql): Prisma.Sql => Prisma.sql`(
    SELECT coalesce(json_agg(json_build_object('id', s.id, 'userId', s."userId", 'name', name, 'avatar', avatar,
      'isRemoved', "isRemoved", 'points', s.points, 'rank', rank, 'answer', (
        SELECT json_build_object('choice', choice, 'points', a.points) FROM room_answers a
        WHERE "seatId" = s.id AND a.position = r.position))), '[]')
    FROM room_seats s WHERE "roomId" = r.id AND ${where})`
  const rows = await sql(Prisma.sql`
    SELECT id, "userId", seconds, "speedCounts", "isLocked", phase, step, position, "steppedAt", tally, version,
      jsonb_array_length(questions) AS total, CASE WHEN position > 0 THEN questions->(position - 1) END AS question,
      CASE WHEN r."userId" = ANY (${userIds}::uuid[]) THEN ${seats(Prisma.sql`true`)}
        ELSE ${seats(Prisma.sql`s."userId" = ANY (${userIds}::uuid[])`)} END AS seats
    FROM rooms r WHERE code = ${code}`)
  return parseRows(roomRow, rows)[0]
}

/** For its host and its players. Anyone else spends a try, as if they had guessed the code. */
export async function readOwnRoom(
  deps: Deps,
  sql: HotSql,
  asker: Asker & { actor: Actor },
  code: string,
): Promise<RoomNow> {
  const { userId } = asker.actor
  const room = await readRoom(sql, code, [userId])
  if (room && (room.userId === userId || room.seats.length > 0)) return room
  await findByCode(deps, asker, code, () => Promise.resolve(room ?? null))
  throw new AppError('NOT_IN_ROOM')
}
