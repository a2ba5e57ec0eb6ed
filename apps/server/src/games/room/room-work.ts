import { AppError } from '@champion/shared/errors'
import { foldText } from '@champion/shared/text'
import type { Actor } from '../../platform/actor.ts'
import {
  Prisma,
  type Pupil,
  type Room,
  type RoomSeat,
} from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import type { Work } from '../together/results.ts'
import { questionsIn } from '../together/stored-questions.ts'
import { revealedIn } from './host-room.ts'
import { isOver } from './room.rules.ts'

/** For its host, and only the questions already revealed. */
export async function readRoomWork({ db }: Scope, userId: string, code: string): Promise<Work> {
  const room = await db.room.findFirst({
    where: { code, userId },
    include: {
      seats: { where: { isRemoved: false }, include: { answers: true } },
      classroom: { select: { pupils: { where: { isRemoved: false, hasLeft: false } } } },
    },
  })
  if (!room) throw new AppError('HOST_ONLY')
  const questions = questionsIn(room).slice(0, revealedIn(room))
  const pupils = room.classroom?.pupils ?? []
  // A pupil whose account is gone is known by name alone.
  const isSame = (pupil: Pupil, seat: RoomSeat): boolean =>
    pupil.userId === seat.userId && (seat.userId !== null || foldText(pupil.name) === seat.nameKey)
  return {
    title: room.title,
    questions,
    sheets: room.seats.map((seat) => {
      const known = pupils.find((pupil) => isSame(pupil, seat))?.name
      return {
        name: known ?? seat.name,
        ...(known && known !== seat.name && { remark: `sous le nom « ${seat.name} »` }),
        choices: questions.map(
          (_, index) => seat.answers.find(({ position }) => position === index + 1)?.choice ?? null,
        ),
      }
    }),
    missing: pupils
      .filter((pupil) => pupil.userId && !room.seats.some((seat) => isSame(pupil, seat)))
      .map(({ name }) => name),
  }
}

export interface ListedRoom extends Pick<Room, 'code' | 'title' | 'createdAt'> {
  isOver: boolean
  playerCount: number
}

export async function listRooms(
  { db, clock }: Scope,
  where: Prisma.RoomWhereInput,
  take: number,
): Promise<ListedRoom[]> {
  const rooms = await db.room.findMany({
    where,
    omit: { questions: true, tally: true },
    include: { _count: { select: { seats: { where: { isRemoved: false } } } } },
    orderBy: { id: 'desc' },
    take,
  })
  return rooms.map((room) => ({
    code: room.code,
    title: room.title,
    createdAt: room.createdAt,
    isOver: isOver(room, clock.now()),
    playerCount: room._count.seats,
  }))
}

/** Those that they host, and one that they may have left by mistake. */
export async function listOwnRooms(
  scope: Scope,
  { userId }: Actor,
): Promise<{ hosted: ListedRoom[]; joined: ListedRoom[] }> {
  const joined = await listRooms(scope, { seats: { some: { userId, isRemoved: false } } }, 1)
  return {
    hosted: await listRooms(scope, { userId }, 10),
    joined: joined.filter((room) => !room.isOver),
  }
}
