import { AppError } from '@champion/shared/errors'
import { MINUTE } from '@champion/shared/time'
import type { User } from '../../platform/database/generated/client.ts'
import type { Deps } from '../../platform/deps.ts'
import { enforceLimit, type Limit, resetLimit } from '../../platform/rate-limit.ts'
import { passwordMatches } from '../../platform/secrets.ts'

/** Per e-mail address, number or handle, registered or not, wherever a password is asked for. */
export const PASSWORD_GUESSES: Limit = { name: 'password', max: 10, windowMs: 15 * MINUTE }

/** What a player's guesses are counted under. */
export function loginOf({ email, provenPhone, handleKey, id }: User): string {
  return email ?? provenPhone ?? handleKey ?? id
}

/** Asks a signed-in player to prove that the phone is in their own hands. */
export async function confirmPassword(deps: Deps, userId: string, password: string): Promise<void> {
  const player = await deps.db.user.findUniqueOrThrow({ where: { id: userId } })
  await enforceLimit(deps, PASSWORD_GUESSES, loginOf(player))
  if (!(await passwordMatches(player.passwordHash, password))) throw new AppError('WRONG_PASSWORD')
  await resetLimit(deps, PASSWORD_GUESSES, loginOf(player))
}
