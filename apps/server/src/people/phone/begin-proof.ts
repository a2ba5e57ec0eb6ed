import { randomInt } from 'node:crypto'
import { AppError } from '@champion/shared/errors'
import { newPasswordField } from '@champion/shared/fields'
import { addMs, HOUR, MINUTE } from '@champion/shared/time'
import { z } from 'zod'
import type { Actor } from '../../platform/actor.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import type { Deps, Scope } from '../../platform/deps.ts'
import { enforceLimit, type Limit } from '../../platform/rate-limit.ts'
import { hashPassword, newToken, sha256 } from '../../platform/secrets.ts'
import { confirmPassword } from '../account/password.ts'
import { assertNotOnHold, checkSecurityCode } from '../account/security-code.ts'
import { MAILS_PER_ADDRESS } from '../auth/auth.limits.ts'
import type { Registration } from '../auth/sign-up.ts'

const LIFETIME_MS = 30 * MINUTE
const PROOFS_PER_PLAYER: Limit = { name: 'phone-proof', max: 10, windowMs: HOUR }
export const PROOF_START = 'tel_'

export interface BegunProof {
  /** Kept by the browser that asked, to follow the proof. */
  ticket: string
  /** To text from that number. */
  code: string
  /** Where to share the contact instead. */
  telegramUrl: string | null
  expiresAt: Date
}

type Details = Omit<Prisma.PhoneProofCreateManyInput, 'ticketHash' | 'code' | 'expiresAt'>

/** It answers alike for a number that has an account: only its holder learns that. */
async function begin(deps: Deps, details: Details): Promise<BegunProof> {
  if (!deps.config.smsSecret && !deps.telegram) throw new AppError('PHONE_PROOF_OFF')
  const ticket = newToken()
  const code = String(randomInt(100_000, 1_000_000))
  const expiresAt = addMs(deps.clock.now(), LIFETIME_MS)
  const { count } = await deps.db.phoneProof.createMany({
    data: { ...details, ticketHash: sha256(ticket), code, expiresAt },
    skipDuplicates: true,
  })
  if (count === 0) return begin(deps, details)
  const bot = await deps.telegram?.me().catch(() => null)
  const telegramUrl = bot ? `https://t.me/${bot.username}?start=${PROOF_START}${code}` : null
  return { ticket, code, telegramUrl, expiresAt }
}

/** The secrets are chosen first, so that whoever finds the screen open cannot take the account. */
export async function beginSignUp(
  deps: Deps,
  address: string,
  { password, securityCode, ...identity }: Omit<Registration, 'email'>,
  guestId?: string,
): Promise<BegunProof> {
  await enforceLimit(deps, MAILS_PER_ADDRESS, address)
  return begin(deps, {
    ...identity,
    userId: guestId,
    passwordHash: await hashPassword(password),
    securityCodeHash: await hashPassword(securityCode),
  })
}

/** For a full account. `password` is its own, or a new one if it has none: the number will sign in with it. */
export async function beginAdding(
  deps: Deps,
  { userId }: Actor,
  { phone, password, securityCode }: { phone: string; password: string; securityCode?: string },
): Promise<BegunProof> {
  const player = await deps.db.user.findUniqueOrThrow({ where: { id: userId } })
  if (player.isAdmin) throw new AppError('ADMIN_ACCOUNT')
  assertNotOnHold(player, deps.clock.now())
  if (player.passwordHash) await confirmPassword(deps, userId, password)
  await checkSecurityCode(deps, userId, securityCode)
  await enforceLimit(deps, PROOFS_PER_PLAYER, userId)
  const passwordHash = player.passwordHash
    ? null
    : await hashPassword(z.object({ password: newPasswordField }).parse({ password }).password)
  await deps.db.phoneProof.deleteMany({ where: { userId } })
  return begin(deps, { phone, userId, passwordHash })
}

export async function forgetOldProofs({ db, clock }: Scope): Promise<void> {
  await db.phoneProof.deleteMany({ where: { expiresAt: { lt: clock.now() } } })
}
