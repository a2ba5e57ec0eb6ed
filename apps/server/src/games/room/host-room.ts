import { AppError } from '@champion/shared/errors'
import { HOUR } from '@champion/shared/time'
import type { Actor } from '../../platform/actor.ts'
import { olderThan } from '../../platform/clean-up.ts'
import { Prisma, type Room } from '../../platform/database/generated/client.ts'
import type { RoomPhase } from '../../platform/database/generated/enums.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { enforceLimit, type Limit } from '../../platform/rate-limit.ts'
import { dealSource, type Source } from '../sets/source.ts'
import { type Asker, withNewCode } from '../together/codes.ts'
import { questionsIn } from '../together/stored-questions.ts'
import { lookNow } from './room-watch.ts'
import { isOver, type RoomTally } from './room.rules.ts'

export interface NewRoom extends Source {
  seconds: number | null
  speedCounts: boolean
  classId?: string
}

const ROOMS: Limit = { name: 'room', max: 30, windowMs: HOUR }
const ON_PODIUM = 3
const KEPT_DAYS = 90

export async function createRoom(
  deps: Deps,
  { actor, address }: Asker & { actor: Actor },
  { seconds, speedCounts, classId, ...source }: NewRoom,
): Promise<{ code: string }> {
  const { db, clock } = deps
  const { userId } = actor
  await enforceLimit(deps, ROOMS, userId)
  if (classId && !(await db.classroom.count({ where: { id: classId, userId } })))
    throw new AppError('NOT_FOUND')
  const content = await dealSource(deps, actor, source)
  const terms = { seconds, speedCounts: speedCounts && seconds !== null, classroomId: classId }
  return withNewCode(deps, 'room', address, (code) =>
    db.room.create({
      data: { ...content, ...terms, code, userId, steppedAt: clock.now(), createdAt: clock.now() },
      select: { code: true },
    }),
  )
}

/** It waits for the answers being stored, and later ones find the room moved on. */
async function lockRoom({ db }: Tx, where: Prisma.RoomWhereInput): Promise<Room | undefined> {
  const [room] = await db.room.updateManyAndReturn({ where, data: { version: { increment: 1 } } })
  return room
}

async function asHost(
  deps: Deps,
  { userId }: Actor,
  code: string,
  work: (scope: Tx, room: Room) => Promise<unknown>,
): Promise<void> {
  await inTransaction(deps, async (scope) => {
    const room = await lockRoom(scope, { code, userId })
    if (!room) throw new AppError('HOST_ONLY')
    await work(scope, room)
  })
  lookNow(deps)
}

/** Adds up the seats' points through the question at `position`. Equal points share a rank. */
async function countPoints({ db }: Tx, room: Room, position: number): Promise<RoomTally> {
  const playerCount = await db.$executeRaw`
    UPDATE room_seats seat SET points = total, rank = place FROM (
      SELECT id, total, rank() OVER (ORDER BY total DESC) AS place FROM room_seats s, LATERAL (
        SELECT coalesce(sum(points), 0) AS total FROM room_answers WHERE "seatId" = s.id AND position <= ${position}) earned
      WHERE "roomId" = ${room.id}::uuid AND NOT "isRemoved") ranked
    WHERE seat.id = ranked.id`
  const seat = { roomId: room.id, isRemoved: false }
  const chosen = await db.roomAnswer.groupBy({
    by: ['choice'],
    where: { position, seat },
    _count: true,
  })
  const top = await db.roomSeat.findMany({
    where: { ...seat, points: { gt: 0 } },
    orderBy: [{ points: 'desc' }, { id: 'asc' }],
    take: ON_PODIUM,
  })
  const options = questionsIn(room)[position - 1]?.options ?? []
  return {
    playerCount,
    spread: options.map((_, option) => chosen.find(({ choice }) => choice === option)?._count ?? 0),
    top: top.map(({ id, name, avatar, points, rank }) => ({
      id,
      name,
      avatar,
      points,
      rank: rank ?? 0,
    })),
  }
}

/** Of the last question whose key has been shown. */
export const revealedIn = ({ phase, position }: Room): number =>
  phase === 'question' ? position - 1 : position

/** After a seat was removed or renamed. */
async function countAgain(scope: Tx, room: Room): Promise<void> {
  if (room.tally === null) return
  const tally = await countPoints(scope, room, revealedIn(room))
  await scope.db.room.update({ where: { id: room.id }, data: { tally } })
}

async function moveTo(scope: Tx, room: Room, phase: RoomPhase): Promise<void> {
  const data =
    phase === 'question'
      ? { position: room.position + 1 }
      : { tally: await countPoints(scope, room, room.position) }
  await scope.db.room.update({
    where: { id: room.id },
    data: { ...data, phase, step: room.step + 1, steppedAt: scope.clock.now() },
  })
}

/** Moves on from `step`. From any other it does nothing, so a double tap moves once. */
export function advanceRoom(
  deps: Deps,
  actor: Actor,
  { code, step }: { code: string; step: number },
): Promise<void> {
  return asHost(deps, actor, code, async (scope, room) => {
    if (room.step !== step || isOver(room, scope.clock.now())) return
    const hasMore = room.position < questionsIn(room).length
    await moveTo(
      scope,
      room,
      room.phase === 'question' ? 'reveal' : hasMore ? 'question' : 'podium',
    )
  })
}

/** Goes to the podium, with the questions asked so far. */
export function endRoom(deps: Deps, actor: Actor, code: string): Promise<void> {
  return asHost(
    deps,
    actor,
    code,
    async (scope, room) => room.phase !== 'podium' && moveTo(scope, room, 'podium'),
  )
}

export function setRoomLocked(
  deps: Deps,
  actor: Actor,
  { code, isLocked }: { code: string; isLocked: boolean },
): Promise<void> {
  return asHost(deps, actor, code, ({ db }) =>
    db.room.update({ where: { code }, data: { isLocked } }),
  )
}

/** The seat stays, so that its account cannot come back. */
export function removeFromRoom(
  deps: Deps,
  actor: Actor,
  { code, seatId }: { code: string; seatId: string },
): Promise<void> {
  return asHost(deps, actor, code, async (scope, room) => {
    await scope.db.roomSeat.updateMany({
      where: { id: seatId, roomId: room.id },
      data: { isRemoved: true, nameKey: seatId },
    })
    await countAgain(scope, room)
  })
}

/** A podium keeps its own copy of names, so it is worked out again. */
export async function renameSeats(
  scope: Tx,
  where: Prisma.RoomSeatWhereInput,
  name: string,
): Promise<void> {
  for (const { id, roomId } of await scope.db.roomSeat.findMany({
    where,
    orderBy: { roomId: 'asc' },
  })) {
    const room = await lockRoom(scope, { id: roomId })
    await scope.db.roomSeat.update({ where: { id }, data: { name, nameKey: id } })
    if (room) await countAgain(scope, room)
  }
}

/** A class keeps its own for as long as it lasts. */
export async function forgetOldRooms(scope: Scope): Promise<void> {
  await scope.db.room.deleteMany({
    where: { classroomId: null, createdAt: olderThan(scope, KEPT_DAYS) },
  })
}
