import { AppError } from '@champion/shared/errors'
import { foldText } from '@champion/shared/text'
import { MAX_SEATS } from '@champion/shared/together'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { assertNameAllowed } from '../../people/account/insults.ts'
import { faceOf } from '../../people/account/names.ts'
import type { Actor } from '../../platform/actor.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { type Asker, findByCode } from '../together/codes.ts'
import { streamTicket } from './follow-room.ts'
import { isOver } from './room.rules.ts'

/** What someone sees before a room's stream: the way in, or that they are in. */
export interface RoomDoor {
  id: string
  title: string
  role: 'host' | 'player' | null
  /** Their name here, or the one that their class knows them by. */
  name: string | null
  isLocked: boolean
  isOver: boolean
  speedCounts: boolean
  ticket: string | null
}

export async function readRoomDoor(scope: Scope, asker: Asker, code: string): Promise<RoomDoor> {
  const { db } = scope
  const userId = asker.actor?.userId
  const found = await db.room.findUnique({
    where: { code },
    omit: { questions: true, tally: true },
  })
  const seat =
    found && userId ? await db.roomSeat.findFirst({ where: { roomId: found.id, userId } }) : null
  const role = found && found.userId === userId ? 'host' : seat && 'player'
  const room =
    role && found ? found : await findByCode(scope, asker, code, () => Promise.resolve(found))
  const { id, title, isLocked, speedCounts, classroomId } = room
  const pupil =
    !role && userId && classroomId
      ? await db.pupil.findFirst({ where: { classroomId, userId } })
      : null
  return {
    id,
    title,
    role,
    name: (seat ?? pupil)?.name ?? null,
    isLocked,
    isOver: isOver(room, scope.clock.now()),
    speedCounts,
    ticket: role && userId ? streamTicket(scope, code, userId) : null,
  }
}

/** Joining again changes nothing. The seats' limit is not held to the last one, which spares a queue. */
export async function joinRoom(
  deps: Deps,
  asker: Asker & { actor: Actor },
  { code, name }: { code: string; name: string },
): Promise<{ ticket: string }> {
  const { userId } = asker.actor
  const door = await readRoomDoor(deps, asker, code)
  const roomId = door.id
  if (door.role === 'host') throw new AppError('HOST_CANNOT_PLAY')
  if (!door.role) {
    if (door.isOver || door.isLocked) throw new AppError(door.isOver ? 'ROOM_OVER' : 'ROOM_LOCKED')
    await assertNameAllowed(deps, name)
    if ((await deps.db.roomSeat.count({ where: { roomId } })) >= MAX_SEATS)
      throw new AppError('ROOM_FULL')
    await inTransaction(deps, async (scope) => {
      const { avatar } = faceOf(await lockPlayer(scope, userId))
      await scope.db.roomSeat.createMany({
        data: { roomId, userId, name, nameKey: foldText(name), avatar },
        skipDuplicates: true,
      })
    })
  }
  const seat = await deps.db.roomSeat.findUnique({ where: { roomId_userId: { roomId, userId } } })
  if (!seat || seat.isRemoved) throw new AppError(seat ? 'REMOVED_FROM_ROOM' : 'NAME_IN_USE')
  return { ticket: streamTicket(deps, code, userId) }
}
