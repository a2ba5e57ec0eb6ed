import { AppError } from '@champion/shared/errors'
import { foldText } from '@champion/shared/text'
import { DAY } from '@champion/shared/time'
import { lockPlayer } from '../../ledger/lock-player.ts'
import type { Actor, Admin } from '../../platform/actor.ts'
import type { School } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { enforceLimit, type Limit } from '../../platform/rate-limit.ts'
import { audit } from '../../site/audit/audit.service.ts'
import { assertNameAllowed } from '../account/insults.ts'

export type ListedSchool = Pick<School, 'id' | 'name' | 'province'>

const ADDED_PER_PLAYER: Limit = { name: 'school', max: 3, windowMs: DAY }
const LISTED = { id: true, name: true, province: true } as const

/** « C.S. Les Étoiles » and « cs les etoiles » are one school. */
const keyOf = (name: string): string => foldText(name).replace(/[^\p{L}\d]/gu, '')

export async function searchSchools(
  { db }: Scope,
  { province, search }: { province?: string; search: string },
): Promise<(ListedSchool & { pupils: number })[]> {
  const words = search.split(' ').map((word) => ({ nameKey: { contains: keyOf(word) } }))
  const schools = await db.school.findMany({
    where: { province, AND: words },
    select: LISTED,
    orderBy: { nameKey: 'asc' },
    take: 20,
  })
  const counts = await db.user.groupBy({
    by: 'schoolId',
    where: { schoolId: { in: schools.map(({ id }) => id) } },
    _count: true,
  })
  return schools.map((school) => ({
    ...school,
    pupils: counts.find(({ schoolId }) => schoolId === school.id)?._count ?? 0,
  }))
}

async function findOrAdd(
  scope: Tx,
  userId: string,
  province: string,
  name: string,
): Promise<ListedSchool> {
  const where = { province_nameKey: { province, nameKey: keyOf(name) } }
  const known = await scope.db.school.findUnique({ where })
  if (known) return known
  if (keyOf(name).length < 3)
    throw new AppError('INVALID_INPUT', { cause: 'Écrivez le nom de l’école en entier.' })
  await assertNameAllowed(scope, name)
  await enforceLimit(scope, ADDED_PER_PLAYER, userId)
  const data = { ...where.province_nameKey, name, createdAt: scope.clock.now() }
  await scope.db.school.createMany({ data, skipDuplicates: true })
  return scope.db.school.findUniqueOrThrow({ where })
}

/** A school that is not in the province's list is added to it. */
export function chooseSchool(
  deps: Deps,
  { userId }: Actor,
  { province, school }: { province: string | null; school?: string },
): Promise<void> {
  return inTransaction(deps, async (scope) => {
    await lockPlayer(scope, userId)
    const schoolId =
      province && school ? (await findOrAdd(scope, userId, province, school)).id : null
    await scope.db.user.update({ where: { id: userId }, data: { province, schoolId } })
  })
}

export function mergeSchools(
  deps: Deps,
  admin: Admin,
  { id, intoId }: { id: string; intoId: string },
): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const { db } = scope
    const [gone, kept] = [
      await db.school.findUnique({ where: { id } }),
      await db.school.findUnique({ where: { id: intoId } }),
    ]
    if (!gone || !kept) throw new AppError('NOT_FOUND')
    if (id === intoId)
      throw new AppError('INVALID_INPUT', { cause: 'Choisissez deux écoles différentes.' })
    await db.user.updateMany({
      where: { schoolId: id },
      data: { schoolId: intoId, province: kept.province },
    })
    await db.school.delete({ where: { id } })
    await audit(scope, admin, {
      action: 'school.merge',
      targetId: intoId,
      summary: `École « ${gone.name} » réunie à « ${kept.name} »`,
    })
  })
}
