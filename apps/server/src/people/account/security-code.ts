import { AppError } from '@champion/shared/errors'
import type { CodeOwner } from '@champion/shared/errors/account'
import { addMs, HOUR } from '@champion/shared/time'
import { lockPlayer } from '../../ledger/lock-player.ts'
import type { Actor } from '../../platform/actor.ts'
import type { User } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { hashPassword, passwordMatches } from '../../platform/secrets.ts'
import { notify } from '../inbox/notify.ts'

const MAX_FAILURES = 5

function assertNotLocked({ securityLockedUntil: until }: User, now: Date, owner?: CodeOwner): void {
  if (until && until > now) throw new AppError('SECURITY_CODE_LOCKED', { until, owner })
}

/** Returns the refusal rather than throw it, so that the count of failures is committed. */
async function countTry(
  scope: Scope,
  player: User,
  isRight: boolean,
  owner?: CodeOwner,
): Promise<AppError | null> {
  const now = scope.clock.now()
  assertNotLocked(player, now, owner)
  const failures = isRight ? 0 : player.securityCodeFailures + 1
  const until = failures >= MAX_FAILURES ? addMs(now, HOUR) : null
  await scope.db.user.update({
    where: { id: player.id },
    data: { securityCodeFailures: until ? 0 : failures, securityLockedUntil: until },
  })
  if (until) return new AppError('SECURITY_CODE_LOCKED', { until, owner })
  return isRight
    ? null
    : new AppError('SECURITY_CODE_WRONG', { triesLeft: MAX_FAILURES - failures, owner })
}

/**
 * Passes when the player has no code, or gave it. The slow comparison holds no lock. Its verdicts
 * are then counted one at a time, so a right guess behind five wrong ones is refused like them.
 */
export async function checkSecurityCode(
  deps: Deps,
  userId: string,
  code: string | undefined,
  owner?: CodeOwner,
): Promise<void> {
  const before = await deps.db.user.findUniqueOrThrow({ where: { id: userId } })
  if (before.closedAt) throw new AppError('ACCOUNT_CLOSED')
  if (!before.securityCodeHash) return
  assertNotLocked(before, deps.clock.now(), owner)
  if (!code) throw new AppError('SECURITY_CODE_REQUIRED', owner)

  const isRight = await passwordMatches(before.securityCodeHash, code)
  const outcome = await inTransaction(deps, async (scope) => {
    const player = await lockPlayer(scope, userId)
    if (player.securityCodeHash !== before.securityCodeHash) return 'changed'
    return countTry(scope, player, isRight, owner)
  })
  if (outcome === 'changed') return checkSecurityCode(deps, userId, code, owner)
  if (outcome) throw outcome
}

/** After a reset, money cannot leave the account until its real owner has had time to notice. */
export function assertNotOnHold({ withdrawalsHeldUntil: until }: User, now: Date): void {
  if (until && until > now) throw new AppError('WITHDRAWALS_ON_HOLD', { until })
}

export async function changeSecurityCode(
  deps: Deps,
  { userId }: Actor,
  input: { currentCode?: string; newCode: string },
): Promise<void> {
  await checkSecurityCode(deps, userId, input.currentCode)
  const securityCodeHash = await hashPassword(input.newCode)
  await inTransaction(deps, async (scope) => {
    await lockPlayer(scope, userId)
    await scope.db.user.update({ where: { id: userId }, data: { securityCodeHash } })
    await notify(scope, userId, {
      title: 'Code de sécurité modifié',
      text: 'Votre code de sécurité vient d’être modifié. Si ce n’était pas vous, contactez-nous sans attendre.',
    })
  })
}
