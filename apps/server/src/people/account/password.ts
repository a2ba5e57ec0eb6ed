import { AppError } from '@champion/shared/errors'
import { MINUTE } from '@champion/shared/time'
import type { Deps } from '../../platform/deps.ts'
import { enforceLimit, type Limit, resetLimit } from '../../platform/rate-limit.ts'
import { passwordMatches } from '../../platform/secrets.ts'

/** Per e-mail address, registered or not, wherever a password is asked for. */
export const PASSWORD_GUESSES: Limit = { name: 'password', max: 10, windowMs: 15 * MINUTE }

/** Asks a signed-in player to prove that the phone is in their own hands. */
export async function confirmPassword(deps: Deps, userId: string, password: string): Promise<void> {
  const { email, passwordHash } = await deps.db.user.findUniqueOrThrow({ where: { id: userId } })
  await enforceLimit(deps, PASSWORD_GUESSES, email ?? userId)
  if (!(await passwordMatches(passwordHash, password))) throw new AppError('WRONG_PASSWORD')
  await resetLimit(deps, PASSWORD_GUESSES, email ?? userId)
}
