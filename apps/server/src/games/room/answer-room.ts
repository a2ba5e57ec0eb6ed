import { AppError } from '@champion/shared/errors'
import { z } from 'zod'
import type { Actor } from '../../platform/actor.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { parseRows } from '../../platform/database/rows.ts'
import type { Deps } from '../../platform/deps.ts'
import type { Timing } from '../engine/play.engine.ts'
import { isExpired } from '../engine/play.rules.ts'
import type { Asker } from '../together/codes.ts'
import { readOwnRoom } from './read-room.ts'
import { clockOf, isOver, pointsAt } from './room.rules.ts'

export interface RoomAnswerInput {
  code: string
  position: number
  choice: number
}

const storedRow = z.object({ choice: z.number() })

/** Returns the choice that stands, which is the first, and nothing of whether it is right. */
export async function answerInRoom(
  deps: Deps,
  asker: Asker & { actor: Actor },
  { code, position, choice }: RoomAnswerInput,
  { receivedAt }: Timing,
): Promise<{ choice: number }> {
  const room = await readOwnRoom(deps, deps.hot, asker, code)
  if (room.userId === asker.actor.userId) throw new AppError('HOST_CANNOT_PLAY')
  const [seat] = room.seats
  if (!seat || seat.isRemoved) throw new AppError('REMOVED_FROM_ROOM')
  if (position > room.position) throw new AppError('QUESTION_NOT_OPEN')

  const clock = clockOf(room)
  const { question } = room
  if (
    question &&
    position === room.position &&
    !seat.answer &&
    !isOver(room, receivedAt) &&
    !(clock && isExpired(clock, receivedAt))
  ) {
    if (choice >= question.options.length) throw new AppError('CHOICE_OUT_OF_RANGE')
    const points = choice === question.answerIndex ? pointsAt(room, receivedAt) : 0
    // The shared lock makes a reveal wait for this answer, or this answer see the reveal.
    const stored = await deps.hot(Prisma.sql`
      INSERT INTO room_answers ("seatId", position, choice, points)
      SELECT ${seat.id}::uuid, position, ${choice}::int, ${points}::int FROM (
        SELECT position FROM rooms WHERE id = ${room.id}::uuid AND phase = 'question' AND position = ${position} FOR SHARE) open
      ON CONFLICT DO NOTHING RETURNING choice`)
    if (stored.length > 0) return { choice }
  }
  const [first] = parseRows(
    storedRow,
    await deps.hot(
      Prisma.sql`SELECT choice FROM room_answers WHERE "seatId" = ${seat.id}::uuid AND position = ${position}`,
    ),
  )
  if (!first) throw new AppError('ROOM_QUESTION_CLOSED')
  return first
}
