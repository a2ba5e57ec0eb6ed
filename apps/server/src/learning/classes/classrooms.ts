import { AppError } from '@champion/shared/errors'
import { foldText } from '@champion/shared/text'
import { MAX_CLASSROOMS, MAX_PUPILS } from '@champion/shared/together'
import { type Asker, findByCode, withNewCode } from '../../games/together/codes.ts'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { assertNameAllowed, assertTitleAllowed } from '../../people/account/insults.ts'
import type { Actor } from '../../platform/actor.ts'
import type { Classroom, Pupil } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'

/** Still in the class. */
export const PRESENT = { isRemoved: false, hasLeft: false }

export async function createClassroom(
  deps: Deps,
  { actor: { userId }, address }: Asker & { actor: Actor },
  name: string,
): Promise<{ code: string }> {
  await assertTitleAllowed(deps, name)
  return withNewCode(deps, 'classroom', address, (code) =>
    inTransaction(deps, async (scope) => {
      const { isFreeSide, handle } = await lockPlayer(scope, userId)
      // A guest's class would be lost with their phone.
      if (isFreeSide && !handle) throw new AppError('ACCOUNT_NEEDED_TO_TEACH')
      if ((await scope.db.classroom.count({ where: { userId } })) >= MAX_CLASSROOMS)
        throw new AppError('TOO_MANY_OWNED', { max: MAX_CLASSROOMS, what: 'classes' })
      await scope.db.classroom.create({
        data: { code, userId, name, createdAt: scope.clock.now() },
      })
      return { code }
    }),
  )
}

/** Its teacher and its pupils find it without spending a try. */
export async function findClassroom(
  scope: Scope,
  asker: Asker,
  code: string,
): Promise<{ classroom: Classroom; pupil: Pupil | null }> {
  const userId = asker.actor?.userId
  const found = await scope.db.classroom.findUnique({ where: { code } })
  const pupil =
    found && userId
      ? await scope.db.pupil.findFirst({ where: { classroomId: found.id, userId } })
      : null
  const isKnown = found && (pupil !== null || found.userId === userId)
  return {
    pupil,
    classroom: isKnown ? found : await findByCode(scope, asker, code, () => Promise.resolve(found)),
  }
}

async function assertNameFree(
  { db }: Tx,
  classroomId: string,
  name: string,
  exceptId?: string,
): Promise<void> {
  await db.$executeRaw`SELECT FROM classrooms WHERE id = ${classroomId}::uuid FOR NO KEY UPDATE`
  const others = await db.pupil.findMany({
    where: { ...PRESENT, classroomId, userId: { not: null }, id: { not: exceptId } },
  })
  if (others.some((other) => foldText(other.name) === foldText(name)))
    throw new AppError('NAME_IN_USE')
  if (others.length >= MAX_PUPILS) throw new AppError('CLASS_FULL')
}

/** Joining again changes nothing. */
export async function joinClassroom(
  deps: Deps,
  asker: Asker & { actor: Actor },
  { code, name }: { code: string; name: string },
): Promise<void> {
  const { userId } = asker.actor
  const { id: classroomId, userId: teacherId } = (await findClassroom(deps, asker, code)).classroom
  if (teacherId === userId) throw new AppError('TEACHER_CANNOT_JOIN')
  await assertNameAllowed(deps, name)
  await inTransaction(deps, async (scope) => {
    await lockPlayer(scope, userId)
    const where = { classroomId_userId: { classroomId, userId } }
    const earlier = await scope.db.pupil.findUnique({ where })
    if (earlier?.isRemoved) throw new AppError('REMOVED_FROM_CLASS')
    if (earlier && !earlier.hasLeft) return
    await assertNameFree(scope, classroomId, name)
    await scope.db.pupil.upsert({
      where,
      create: { classroomId, userId, name },
      update: { name, hasLeft: false },
    })
  })
}

/** What they have handed in stays with the teacher. */
export async function leaveClassroom(
  { db }: Scope,
  { userId }: Actor,
  code: string,
): Promise<void> {
  await db.pupil.updateMany({ where: { userId, classroom: { code } }, data: { hasLeft: true } })
}

export function updatePupil(
  deps: Deps,
  { userId }: Actor,
  { id, name, isRemoved }: { id: string; name?: string; isRemoved?: boolean },
): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const pupil = await scope.db.pupil.findFirst({ where: { id, classroom: { userId } } })
    if (!pupil) throw new AppError('NOT_FOUND')
    if (name) await assertNameAllowed(scope, name)
    if (!(isRemoved ?? pupil.isRemoved))
      await assertNameFree(scope, pupil.classroomId, name ?? pupil.name, id)
    await scope.db.pupil.update({ where: { id }, data: { name, isRemoved } })
  })
}

export async function renameClassroom(
  scope: Scope,
  { userId }: Actor,
  { id, name }: Pick<Classroom, 'id' | 'name'>,
): Promise<void> {
  await assertTitleAllowed(scope, name)
  const { count } = await scope.db.classroom.updateMany({ where: { id, userId }, data: { name } })
  if (count === 0) throw new AppError('NOT_FOUND')
}

export async function removeClassroom({ db }: Scope, { userId }: Actor, id: string): Promise<void> {
  await db.classroom.deleteMany({ where: { id, userId } })
}
