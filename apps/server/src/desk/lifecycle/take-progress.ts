import { AppError } from '@champion/shared/errors'
import { lockEvenIfClosed, lockPlayer } from '../../ledger/lock-player.ts'
import { later } from '../../people/account/standing.ts'
import type { TakeProgress } from '../../people/auth/confirm-email.ts'
import { authenticate, closeAllSessions } from '../../people/auth/session.ts'
import type { Actor } from '../../platform/actor.ts'
import type { User } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Tx } from '../../platform/deps.ts'
import { closeAccount } from './close-account.ts'
import { PLAYER_DATA } from './player-data.ts'

/** Both players must be locked. */
export async function moveRows(scope: Tx, fromId: string, intoId: string): Promise<void> {
  for (const { merge } of Object.values(PLAYER_DATA)) {
    if (typeof merge === 'function') await merge(scope, fromId, intoId)
  }
}

/** What `into` has chosen stands, and `from` fills the gaps. */
export function joinedChoices(into: User, from: User): Partial<User> {
  const { schoolLevel, schoolOption } = into.schoolLevel ? into : from
  const { province, schoolId } = into.province ? into : from
  return {
    nickname: into.nickname ?? from.nickname,
    avatar: into.avatar ?? from.avatar,
    dailyGoal: into.dailyGoal ?? from.dailyGoal,
    wasAskedLevel: into.wasAskedLevel || from.wasAskedLevel,
    reminderAskedAt: later(into.reminderAskedAt, from.reminderAskedAt),
    schoolLevel,
    schoolOption: schoolOption ?? into.schoolOption ?? from.schoolOption,
    examDay: into.examDay ?? from.examDay,
    province,
    schoolId,
  }
}

/**
 * Every way into the guest or free account ends here, since a sibling may hold one. Does nothing
 * if its progress has already gone.
 */
export const takeProgress: TakeProgress = async (scope, fromId, intoId) => {
  const { db } = scope
  // Always in the same order, so that two of these cannot wait for each other.
  for (const id of [fromId, intoId].sort()) await lockEvenIfClosed(scope, id)
  const from = await db.user.findUniqueOrThrow({ where: { id: fromId } })
  if (fromId === intoId || from.closedAt || !from.isFreeSide) return
  const into = await lockPlayer(scope, intoId)
  if (into.isAdmin) throw new AppError('ADMIN_ACCOUNT')

  await closeAllSessions(scope, fromId)
  await db.signup.updateMany({ where: { userId: fromId }, data: { userId: null } })
  await moveRows(scope, fromId, intoId)
  await closeAccount(scope, fromId, intoId)
  await db.user.update({
    where: { id: intoId },
    data: {
      ...joinedChoices(into, from),
      // Others already know an older account by its name and face.
      ...(into.createdAt < from.createdAt && { nickname: into.nickname, avatar: into.avatar }),
      wantsDailyReminder: into.wantsDailyReminder || from.wantsDailyReminder,
    },
  })
}

/** For someone who has just signed in on a phone where they played as a guest. */
export async function bringProgress(
  deps: Deps,
  { userId }: Actor,
  guestToken: string,
): Promise<void> {
  const guest = await authenticate(deps, guestToken)
  if (guest) await inTransaction(deps, (scope) => takeProgress(scope, guest.userId, userId))
}
