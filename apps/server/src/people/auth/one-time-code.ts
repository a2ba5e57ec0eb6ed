import { AppError } from '@champion/shared/errors'
import { Secret, TOTP } from 'otpauth'
import type { User } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import { sha256 } from '../../platform/secrets.ts'

const STEP_MS = 30_000

/** `seed` must be unguessable. */
export function totpSecretFrom(seed: string): string {
  return Secret.fromHex(sha256(seed).slice(0, 40)).base32
}

export function totpOf(secret: string, email: string): TOTP {
  return new TOTP({ issuer: 'Champion Quiz', label: email, secret })
}

/** A code works once, and for one step either side of its own, as phone clocks drift. */
export async function spendOneTimeCode(
  { db, clock }: Scope,
  admin: User,
  code: string | undefined,
): Promise<void> {
  if (!code) throw new AppError('ONE_TIME_CODE_REQUIRED')
  const timestamp = clock.now().getTime()
  const token = code.replace(/\s/g, '')
  const drift =
    admin.totpSecret && /^\d{6}$/.test(token)
      ? totpOf(admin.totpSecret, admin.id).validate({ token, timestamp, window: 1 })
      : null
  if (drift === null) throw new AppError('ONE_TIME_CODE_INVALID')

  const step = Math.floor(timestamp / STEP_MS) + drift
  const { count } = await db.user.updateMany({
    where: { id: admin.id, totpLastStep: { lt: step } },
    data: { totpLastStep: step },
  })
  if (count === 0) throw new AppError('ONE_TIME_CODE_INVALID')
}
