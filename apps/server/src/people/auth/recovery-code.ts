import { randomInt } from 'node:crypto'
import { AppError } from '@champion/shared/errors'
import { lockPlayer } from '../../ledger/lock-player.ts'
import type { Actor } from '../../platform/actor.ts'
import { type Deps, inTransaction } from '../../platform/deps.ts'
import { enforceLimit } from '../../platform/rate-limit.ts'
import { hashPassword, passwordMatches } from '../../platform/secrets.ts'
import { confirmPassword } from '../account/password.ts'
import { RECOVERY_GUESSES, SIGN_INS_PER_ADDRESS } from './auth.limits.ts'
import { findByLogin, tidyLogin } from './login.ts'
import { replacePassword } from './password-change.ts'
import { openSession, type SignedIn } from './session.ts'

/** Without the signs that are mistaken for others in handwriting. */
const SIGNS = '23456789ABCDEFGHJKMNPQRSTUVWXYZ'

export interface RecoveryCode {
  recoveryCode: string
}

const bare = (code: string): string => code.toUpperCase().replace(/[^0-9A-Z]/g, '')

export async function newRecoveryCode(): Promise<RecoveryCode & { recoveryCodeHash: string }> {
  const group = (): string =>
    Array.from({ length: 4 }, () => SIGNS[randomInt(SIGNS.length)]).join('')
  const recoveryCode = [group(), group(), group()].join('-')
  return { recoveryCode, recoveryCodeHash: await hashPassword(bare(recoveryCode)) }
}

export async function replaceRecoveryCode(
  deps: Deps,
  { userId }: Actor,
  password: string,
): Promise<RecoveryCode> {
  const { isFreeSide, provenPhone, handleKey } = await deps.db.user.findUniqueOrThrow({
    where: { id: userId },
  })
  if (!isFreeSide && !provenPhone && !handleKey) throw new AppError('ALREADY_KEPT')
  await confirmPassword(deps, userId, password)
  const { recoveryCode, recoveryCodeHash } = await newRecoveryCode()
  await deps.db.user.update({ where: { id: userId }, data: { recoveryCodeHash } })
  return { recoveryCode }
}

/** Sets a new password, and ends the code that it used and every other sign-in. */
export async function recoverAccount(
  deps: Deps,
  address: string,
  input: { handle: string; recoveryCode: string; password: string },
): Promise<SignedIn & RecoveryCode> {
  const login = tidyLogin(input.handle)
  await enforceLimit(deps, SIGN_INS_PER_ADDRESS, address)
  await enforceLimit(deps, RECOVERY_GUESSES, login)
  const found = await findByLogin(deps, login)
  if (!(await passwordMatches(found?.recoveryCodeHash, bare(input.recoveryCode))) || !found)
    throw new AppError('RECOVERY_CODE_WRONG')
  const passwordHash = await hashPassword(input.password)
  const { recoveryCode, recoveryCodeHash } = await newRecoveryCode()
  return inTransaction(deps, async (scope) => {
    const player = await lockPlayer(scope, found.id)
    if (player.recoveryCodeHash !== found.recoveryCodeHash || player.isAdmin)
      throw new AppError('RECOVERY_CODE_WRONG')
    await replacePassword(scope, player, passwordHash)
    await scope.db.user.update({ where: { id: player.id }, data: { recoveryCodeHash } })
    return {
      token: await openSession(scope, player.id, player.isFreeSide ? 'free' : 'web'),
      userId: player.id,
      isFree: player.isFreeSide,
      recoveryCode,
    }
  })
}
