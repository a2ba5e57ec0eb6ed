import { AppError } from '@champion/shared/errors'
import { Hono } from 'hono'
import type { RouteEnv } from '../../transport/route.ts'
import { readBody } from '../../transport/upload.ts'
import { isFromOurPhone, readForwarded } from './forwarders.ts'
import { receiveSms } from './receive-sms.ts'

const MAX_SMS_BYTES = 64 * 1024

export const smsRoutes = new Hono<RouteEnv>().post('/sms/incoming', async (c) => {
  const { deps } = c.var
  const { smsSecret } = deps.config
  if (!smsSecret) throw new AppError('NOT_FOUND')
  const body = await readBody(c.req.raw, MAX_SMS_BYTES)
  if (!isFromOurPhone(smsSecret, c.req.raw.headers, body)) throw new AppError('SIGN_IN_REQUIRED')
  await receiveSms(deps, readForwarded(body))
  return c.json({ status: 'ok' })
})
