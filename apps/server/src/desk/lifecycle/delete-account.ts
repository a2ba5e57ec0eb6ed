import { AppError } from '@champion/shared/errors'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { post } from '../../ledger/post.ts'
import { readHeld } from '../../money/wallet/wallet.service.ts'
import { leaveTraces } from '../../people/account/identity-trace.ts'
import { confirmPassword } from '../../people/account/password.ts'
import { assertNotOnHold, checkSecurityCode } from '../../people/account/security-code.ts'
import type { Actor } from '../../platform/actor.ts'
import type { User } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { activityUnderWay, closeAccount } from './close-account.ts'
import { PLAYER_DATA } from './player-data.ts'
import { traceOf } from './trace-of.ts'

export interface Deletion {
  password?: string
  securityCode?: string
  /** The balance that the player saw and agrees to lose. Any other balance stops the deletion. */
  giveUp?: number
}

async function whatToWaitFor(scope: Scope, userId: string): Promise<string | null> {
  if (await scope.db.deposit.count({ where: { userId, status: 'pending' } }))
    return 'la vérification de votre dépôt'
  if (await scope.db.contestEntry.count({ where: { userId, outcome: null } }))
    return 'la clôture du concours auquel vous participez'
  if ((await readHeld(scope, userId)) > 0) return 'la vérification de votre ancien solde'
  return activityUnderWay(scope, [userId])
}

export async function deleteAccount(
  deps: Deps,
  { userId }: Actor,
  deletion: Deletion,
): Promise<void> {
  const { isAdmin, passwordHash } = await deps.db.user.findUniqueOrThrow({ where: { id: userId } })
  if (isAdmin) throw new AppError('ADMIN_ACCOUNT')
  if (passwordHash) await confirmPassword(deps, userId, deletion.password ?? '')
  if (deletion.giveUp || !passwordHash) await checkSecurityCode(deps, userId, deletion.securityCode)

  await inTransaction(deps, async (scope) => {
    const player = await lockPlayer(scope, userId)
    const waitingFor = await whatToWaitFor(scope, userId)
    if (waitingFor) throw new AppError('DELETION_BLOCKED', { waitingFor })
    if (player.balance > 0) {
      if (player.balance !== deletion.giveUp) throw new AppError('BALANCE_NOT_EMPTY')
      assertNotOnHold(player, scope.clock.now())
      const description = 'Solde abandonné à la suppression du compte'
      await post(scope, {
        key: `forfeit:${userId}`,
        type: 'forfeit',
        subject: { kind: 'account', id: userId },
        userId,
        amount: player.balance,
        description,
      })
    }
    await leaveTraces(scope, player, await traceOf(scope, player))
    await erasePlayer(scope, player)
  })
}

export async function erasePlayer(scope: Tx, player: User): Promise<void> {
  for (const { erase } of Object.values(PLAYER_DATA)) {
    if (typeof erase === 'function') await erase(scope, player)
  }
  await closeAccount(scope, player.id, null)
}

/** For a phone that lost the deletion's reply, and has no sign-in left to ask with. */
export async function isDeleted({ db }: Scope, id: string): Promise<boolean> {
  return (await db.user.count({ where: { id, closedAt: { not: null }, mergedIntoId: null } })) > 0
}
