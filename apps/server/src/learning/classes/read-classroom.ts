import { type ListedRoom, listRooms } from '../../games/room/room-work.ts'
import { choicesIn } from '../../games/together/choices.ts'
import type { Asker } from '../../games/together/codes.ts'
import { countCorrect } from '../../games/together/results.ts'
import { questionsIn } from '../../games/together/stored-questions.ts'
import { NAME_FIELDS, publicName } from '../../people/account/names.ts'
import type { Actor } from '../../platform/actor.ts'
import type { Classroom, Homework, Pupil } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import { findClassroom, PRESENT } from './classrooms.ts'

interface ListedHomework extends Pick<Homework, 'id' | 'title' | 'dueAt'> {
  questionCount: number
  /** For the teacher: how many have handed it in. */
  copies: number | null
  /** For a pupil who has: their right answers. */
  score: number | null
}

export interface ClassroomView extends Pick<Classroom, 'id' | 'name'> {
  teacher: string
  role: 'teacher' | 'pupil' | 'removed' | null
  ownName: string | null
  /** For the teacher alone. */
  pupils: Pick<Pupil, 'id' | 'name' | 'isRemoved'>[]
  homework: ListedHomework[]
  /** A pupil sees those under way. */
  rooms: ListedRoom[]
  now: Date
}

async function listHomework(
  { db }: Scope,
  classroomId: string,
  pupilId: string | null,
): Promise<ListedHomework[]> {
  const given = await db.homework.findMany({
    where: { classroomId },
    include: {
      copies: { where: { pupilId: { in: pupilId ? [pupilId] : [] } } },
      _count: { select: { copies: { where: { pupil: { isRemoved: false } } } } },
    },
    orderBy: [{ dueAt: 'desc' }, { id: 'desc' }],
  })
  return given.map((homework) => {
    const {
      id,
      title,
      dueAt,
      copies: [own],
      _count,
    } = homework
    const questions = questionsIn(homework)
    return {
      id,
      title,
      dueAt,
      questionCount: questions.length,
      copies: pupilId ? null : _count.copies,
      score: own ? countCorrect(questions, choicesIn(own)) : null,
    }
  })
}

export async function readClassroom(
  scope: Scope,
  asker: Asker,
  code: string,
): Promise<ClassroomView> {
  const { db, clock } = scope
  const { classroom, pupil } = await findClassroom(scope, asker, code)
  const { id, name, userId } = classroom
  const isTeacher = userId === asker.actor?.userId
  const isPupil = pupil !== null && !pupil.isRemoved && !pupil.hasLeft
  const isIn = isTeacher || isPupil
  const rooms = isIn ? await listRooms(scope, { classroomId: id }, isTeacher ? 100 : 3) : []
  const pupils = await (isTeacher
    ? db.pupil.findMany({
        where: { classroomId: id, hasLeft: false, userId: { not: null } },
        select: { id: true, name: true, isRemoved: true },
      })
    : [])
  return {
    id,
    name,
    teacher: publicName(
      await db.user.findUniqueOrThrow({ where: { id: userId }, select: NAME_FIELDS }),
    ),
    role: isTeacher ? 'teacher' : isPupil ? 'pupil' : pupil?.isRemoved ? 'removed' : null,
    ownName: pupil?.name ?? null,
    pupils: pupils.sort((a, b) => a.name.localeCompare(b.name)),
    homework: isIn ? await listHomework(scope, id, isTeacher ? null : (pupil?.id ?? null)) : [],
    rooms: rooms.filter(({ isOver }) => isTeacher || !isOver),
    now: clock.now(),
  }
}

export interface OwnClassrooms {
  taught: (Pick<Classroom, 'id' | 'code' | 'name'> & { pupilCount: number })[]
  joined: (Pick<Classroom, 'code' | 'name'> & { toDo: number })[]
}

export async function listOwnClassrooms({ db }: Scope, { userId }: Actor): Promise<OwnClassrooms> {
  const taught = await db.classroom.findMany({
    where: { userId },
    include: { _count: { select: { pupils: { where: { ...PRESENT, userId: { not: null } } } } } },
    orderBy: { id: 'asc' },
  })
  const joined = await db.classroom.findMany({
    where: { pupils: { some: { ...PRESENT, userId } } },
    include: {
      _count: { select: { homework: { where: { copies: { none: { pupil: { userId } } } } } } },
    },
    orderBy: { id: 'asc' },
  })
  return {
    taught: taught.map(({ id, code, name, _count }) => ({
      id,
      code,
      name,
      pupilCount: _count.pupils,
    })),
    joined: joined.map(({ code, name, _count }) => ({ code, name, toDo: _count.homework })),
  }
}
