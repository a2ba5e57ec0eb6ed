import { OPEN_WITHDRAWAL } from '../../money/withdrawals/request-withdrawal.ts'
import type { Scope } from '../../platform/deps.ts'

/** What must end before these accounts can be merged or deleted, in French, or null. */
export async function activityUnderWay({ db }: Scope, userIds: string[]): Promise<string | null> {
  const userId = { in: userIds }
  if (await db.play.count({ where: { userId, status: 'running' } }))
    return 'la fin de la partie en cours'
  if (await db.withdrawal.count({ where: { userId, ...OPEN_WITHDRAWAL } }))
    return 'le traitement du retrait en cours'
  return null
}

/** Leaves a row that names nobody, for the ledger to point at. Its wallet takes no more entries. */
export async function closeAccount(
  { db, clock }: Scope,
  id: string,
  mergedIntoId: string | null,
): Promise<void> {
  await db.user.update({
    where: { id },
    data: {
      mergedIntoId,
      closedAt: clock.now(),
      firstName: 'Ancien joueur',
      lastName: '',
      nickname: null,
      handle: null,
      handleKey: null,
      recoveryCodeHash: null,
      avatar: null,
      schoolLevel: null,
      schoolOption: null,
      examDay: null,
      province: null,
      schoolId: null,
      wantsDailyReminder: false,
      email: null,
      telegramId: null,
      phone: null,
      provenPhone: null,
      birthDate: null,
      passwordHash: null,
      securityCodeHash: null,
      freeQuizzesLeft: 0,
    },
  })
}
