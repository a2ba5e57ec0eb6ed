import { AppError } from '@champion/shared/errors'
import { idField } from '@champion/shared/fields'
import { Hono } from 'hono'
import { z } from 'zod'
import type { RouteEnv } from '../../transport/route.ts'
import { parseJson, readBody } from '../../transport/upload.ts'
import { hastenCheck } from './follow-transfers.ts'

const MAX_CALLBACK_BYTES = 64 * 1024
const callback = z.object({ depositId: idField.optional(), payoutId: idField.optional() })

export const pawapayRoutes = new Hono<RouteEnv>().post('/pawapay/callback', async (c) => {
  if (!c.var.deps.config.pawapay) throw new AppError('NOT_FOUND')
  const body = parseJson(await readBody(c.req.raw, MAX_CALLBACK_BYTES))
  const { depositId, payoutId } = callback.safeParse(body).data ?? {}
  const id = depositId ?? payoutId
  if (id) await hastenCheck(c.var.deps, id)
  return c.json({ status: 'ok' })
})
