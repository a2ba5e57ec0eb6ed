import { createHmac } from 'node:crypto'
import { AppError } from '@champion/shared/errors'
import { DAY, MINUTE } from '@champion/shared/time'
import { z } from 'zod'
import { secretsMatch } from '../../platform/secrets.ts'

const CLOCK_SKEW_MS = 5 * MINUTE

const telegramUser = z.object({
  id: z.int().positive(),
  first_name: z.string(),
  last_name: z.string().optional(),
})

export type TelegramUser = z.infer<typeof telegramUser>

function parseUser(json: string | null): TelegramUser | undefined {
  try {
    return telegramUser.parse(JSON.parse(json ?? ''))
  } catch {
    return undefined
  }
}

/** The user that Telegram vouches for in a Mini App's launch data, if it is at most 24 h old. */
export function verifyInitData(initData: string, botToken: string, now: Date): TelegramUser {
  const fields = new URLSearchParams(initData)
  const hash = fields.get('hash') ?? ''
  fields.delete('hash')
  fields.sort()
  const signed = Array.from(fields, ([key, value]) => `${key}=${value}`).join('\n')
  const secret = createHmac('sha256', 'WebAppData').update(botToken).digest()
  const isAuthentic = secretsMatch(hash, createHmac('sha256', secret).update(signed).digest('hex'))

  const ageMs = now.getTime() - Number(fields.get('auth_date')) * 1000
  const isFresh = ageMs <= DAY && ageMs >= -CLOCK_SKEW_MS
  const user = isAuthentic && isFresh ? parseUser(fields.get('user')) : undefined
  if (!user) throw new AppError('INIT_DATA_INVALID')
  return user
}
