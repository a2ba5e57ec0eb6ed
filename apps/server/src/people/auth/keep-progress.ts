import { AppError } from '@champion/shared/errors'
import { foldText } from '@champion/shared/text'
import { lockPlayer } from '../../ledger/lock-player.ts'
import type { Actor } from '../../platform/actor.ts'
import { type Deps, inTransaction } from '../../platform/deps.ts'
import { enforceLimit } from '../../platform/rate-limit.ts'
import { hashPassword } from '../../platform/secrets.ts'
import { assertNameAllowed } from '../account/insults.ts'
import { isNicknameFree } from '../account/nickname.ts'
import { KEEPS_PER_GUEST } from './auth.limits.ts'
import { newRecoveryCode, type RecoveryCode, replaceRecoveryCode } from './recovery-code.ts'

/** Makes a guest a free account. Sent again with the same words, it gives a new recovery code. */
export async function keepProgress(
  deps: Deps,
  actor: Actor,
  { handle, password }: { handle: string; password: string },
): Promise<RecoveryCode> {
  const handleKey = foldText(handle)
  const before = await deps.db.user.findUniqueOrThrow({ where: { id: actor.userId } })
  if (before.handleKey === handleKey) return replaceRecoveryCode(deps, actor, password)
  if (!before.isFreeSide || before.handleKey) throw new AppError('ALREADY_KEPT')
  await assertNameAllowed(deps, handle)
  await enforceLimit(deps, KEEPS_PER_GUEST, actor.userId)
  const passwordHash = await hashPassword(password)
  const { recoveryCode, recoveryCodeHash } = await newRecoveryCode()

  await inTransaction(deps, async (scope) => {
    const guest = await lockPlayer(scope, actor.userId)
    if (guest.handleKey) throw new AppError('ALREADY_KEPT')
    await scope.db.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${handleKey}, 3))`
    if (await scope.db.user.count({ where: { handleKey } })) throw new AppError('HANDLE_TAKEN')
    const nickname =
      guest.nickname ?? ((await isNicknameFree(scope, guest, handle)) ? handle : null)
    await scope.db.user.update({
      where: { id: guest.id },
      data: {
        handle,
        handleKey,
        nickname,
        passwordHash,
        recoveryCodeHash,
        keptAt: scope.clock.now(),
      },
    })
  })
  return { recoveryCode }
}
