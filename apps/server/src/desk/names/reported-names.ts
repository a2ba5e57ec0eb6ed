import { AppError } from '@champion/shared/errors'
import { foldText } from '@champion/shared/text'
import { DAY } from '@champion/shared/time'
import { renameSeats } from '../../games/room/host-room.ts'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { faceOf, madeUpName, NAMELESS, publicName } from '../../people/account/names.ts'
import { notify } from '../../people/inbox/notify.ts'
import type { Actor, Admin } from '../../platform/actor.ts'
import type { NamedKind } from '../../platform/database/generated/enums.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { enforceLimit, type Limit } from '../../platform/rate-limit.ts'
import { audit } from '../../site/audit/audit.service.ts'

interface Subject {
  kind: NamedKind
  id: string
}

export interface ReportedName extends Subject {
  name: string
  reports: number
}

const UNTITLED = 'Sans titre'

/** How each kind of thing is named, and what removing its name does. */
const NAMED: Record<
  NamedKind,
  {
    nameOf(scope: Scope, id: string): Promise<string | undefined>
    remove(scope: Tx, id: string): Promise<unknown>
  }
> = {
  player: {
    async nameOf({ db }, id) {
      const player = await db.user.findFirst({ where: { id, closedAt: null } })
      return player ? publicName(player) : undefined
    },
    async remove(scope, id) {
      const player = await lockPlayer(scope, id)
      const nickname = madeUpName(faceOf(player).avatar, scope.random)
      await scope.db.user.update({
        where: { id },
        data: { nickname, ...(player.isFreeSide && { firstName: nickname }) },
      })
      await notify(scope, id, {
        title: 'Votre pseudo a été retiré',
        text: `Il a été signalé, et ne convient pas ici. Vous vous appelez maintenant « ${nickname} », et pouvez en choisir un autre.`,
        link: { label: 'Choisir un pseudo', path: '/profil?onglet=parametres' },
      })
    },
  },
  school: {
    nameOf: async ({ db }, id) => (await db.school.findUnique({ where: { id } }))?.name,
    remove: ({ db }, id) => db.school.deleteMany({ where: { id } }),
  },
  set: {
    nameOf: async ({ db }, id) => (await db.questionSet.findUnique({ where: { id } }))?.title,
    remove: ({ db }, id) =>
      db.questionSet.update({ where: { id }, data: { title: UNTITLED, code: null } }),
  },
  room: {
    nameOf: async ({ db }, id) => (await db.room.findUnique({ where: { id } }))?.title,
    remove: ({ db }, id) => db.room.update({ where: { id }, data: { title: UNTITLED } }),
  },
  classroom: {
    nameOf: async ({ db }, id) => (await db.classroom.findUnique({ where: { id } }))?.name,
    remove: ({ db }, id) => db.classroom.update({ where: { id }, data: { name: UNTITLED } }),
  },
  seat: {
    nameOf: async ({ db }, id) => (await db.roomSeat.findUnique({ where: { id } }))?.name,
    remove: (scope, id) => renameSeats(scope, { id }, NAMELESS),
  },
}

const REPORTS: Limit = { name: 'name-report', max: 20, windowMs: DAY }

/** A name that an admin has already accepted does not come back to the queue. */
export async function reportName(
  scope: Scope,
  { userId }: Actor,
  { kind, id }: Subject,
): Promise<void> {
  await enforceLimit(scope, REPORTS, userId)
  const name = await NAMED[kind].nameOf(scope, id)
  if (!name) throw new AppError('NOT_FOUND')
  const about = { subjectId: id, nameKey: foldText(name) }
  if (await scope.db.nameReport.count({ where: { ...about, verdict: 'kept' } })) return
  await scope.db.nameReport.createMany({
    data: { ...about, kind, name, userId, createdAt: scope.clock.now() },
    skipDuplicates: true,
  })
}

/** The most reported first. */
export async function listReportedNames({ db }: Scope): Promise<ReportedName[]> {
  const groups = await db.nameReport.groupBy({
    by: ['kind', 'subjectId', 'name'],
    where: { verdict: null },
    _count: { id: true },
    orderBy: [{ _count: { id: 'desc' } }, { name: 'asc' }],
    take: 100,
  })
  return groups.map(({ kind, subjectId, name, _count }) => ({
    kind,
    id: subjectId,
    name,
    reports: _count.id,
  }))
}

/** `name` is the one that the admin saw. If its owner has changed it since, the new one stays. */
export function settleName(
  deps: Deps,
  admin: Admin,
  { kind, id, name, remove }: Subject & { name: string; remove: boolean },
): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const { count } = await scope.db.nameReport.updateMany({
      where: { kind, subjectId: id, nameKey: foldText(name), verdict: null },
      data: { verdict: remove ? 'removed' : 'kept' },
    })
    if (count === 0) throw new AppError('ALREADY_SETTLED')
    const present = await NAMED[kind].nameOf(scope, id)
    if (remove && present && foldText(present) === foldText(name))
      await NAMED[kind].remove(scope, id)
    await audit(scope, admin, {
      action: 'name.settle',
      targetId: id,
      summary: remove ? 'Nom signalé retiré' : 'Nom signalé conservé',
    })
  })
}
