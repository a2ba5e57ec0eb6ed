import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto'
import { hash, verify } from '@node-rs/argon2'
import { verify as verifyBcrypt } from '@node-rs/bcrypt'
import { limitConcurrency } from './concurrency.ts'

/** 192 random bits, short enough for a Telegram deep link. */
export function newToken(): string {
  return randomBytes(24).toString('base64url')
}

export function sha256(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex')
}

export function keyedHash(secret: string, text: string): string {
  return createHmac('sha256', secret).update(text).digest('base64url')
}

/** Compares in constant time, whatever the lengths. */
export function secretsMatch(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(a)), Buffer.from(sha256(b)))
}

/** Half of Node's four worker threads: replies are compressed, and hosts looked up, on the same. */
const inHashingQueue = limitConcurrency(2, 2000)

// Keyboards differ on whether é is one character or two.
export function hashPassword(password: string): Promise<string> {
  return inHashingQueue(() => hash(password.normalize('NFC')))
}

/** Such a hash was made elsewhere, from the password as it was typed. */
export const isBcrypt = (storedHash: string): boolean => storedHash.startsWith('$2')

let decoyHash: Promise<string> | undefined

/** With no hash, it does the same work and fails, so that timing reveals no account. */
export async function passwordMatches(
  storedHash: string | null | undefined,
  password: string,
): Promise<boolean> {
  const against = storedHash ?? (await (decoyHash ??= hash(newToken())))
  return inHashingQueue(() =>
    isBcrypt(against)
      ? verifyBcrypt(password, against)
      : verify(against, password.normalize('NFC')),
  )
}
