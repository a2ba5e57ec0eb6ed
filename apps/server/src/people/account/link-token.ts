import { AppError } from '@champion/shared/errors'
import { addMs, DAY, HOUR, MINUTE } from '@champion/shared/time'
import { lockPlayer } from '../../ledger/lock-player.ts'
import type { LinkToken, User } from '../../platform/database/generated/client.ts'
import type { TokenPurpose } from '../../platform/database/generated/enums.ts'
import type { Scope, Tx } from '../../platform/deps.ts'
import { newToken, sha256 } from '../../platform/secrets.ts'

const LIFETIMES: Record<TokenPurpose, number> = {
  confirmEmail: 2 * DAY,
  resetPassword: HOUR,
  linkTelegram: 15 * MINUTE,
  resetSecurityCode: 15 * MINUTE,
  claimSignIn: 15 * MINUTE,
}

export async function issueToken(
  { db, clock }: Scope,
  purpose: TokenPurpose,
  subject: Partial<Pick<LinkToken, 'userId' | 'signupId' | 'payload'>>,
): Promise<string> {
  const token = newToken()
  const expiresAt = addMs(clock.now(), LIFETIMES[purpose])
  await db.linkToken.create({ data: { ...subject, tokenHash: sha256(token), purpose, expiresAt } })
  return token
}

export async function findToken(
  { db, clock }: Scope,
  purpose: TokenPurpose,
  token: string,
): Promise<LinkToken> {
  const found = await db.linkToken.findFirst({
    where: { tokenHash: sha256(token), purpose, expiresAt: { gt: clock.now() } },
  })
  if (!found) throw new AppError('LINK_INVALID')
  return found
}

/** Locks the token's owner first. Of two requests that bring it at once, one is refused. */
export async function spendToken(
  scope: Tx,
  purpose: TokenPurpose,
  token: string,
): Promise<{ owner: User; payload: string | null }> {
  const found = await findToken(scope, purpose, token)
  const owner = await lockPlayer(scope, ownerOf(found))
  const { count } = await scope.db.linkToken.deleteMany({ where: { tokenHash: found.tokenHash } })
  if (count === 0) throw new AppError('LINK_INVALID')
  return { owner, payload: found.payload }
}

export function ownerOf({ userId }: LinkToken): string {
  if (!userId) throw new AppError('LINK_INVALID')
  return userId
}
