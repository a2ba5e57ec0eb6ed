import { AppError } from '@champion/shared/errors'
import { Hono } from 'hono'
import { z } from 'zod'
import { secretsMatch } from '../platform/secrets.ts'
import { type HandleUpdate, WEBHOOK_PATH } from '../platform/telegram/receive.ts'
import type { Metrics } from './metrics.ts'
import type { RouteEnv } from './route.ts'
import { MAX_BODY_BYTES } from './trpc-handler.ts'
import { parseJson, readBody } from './upload.ts'

const updateSchema = z.looseObject({ update_id: z.int() })

/** The routes that machines call: health checks, Prometheus and Telegram. */
export function serviceRoutes(
  isHealthy: () => Promise<boolean>,
  metrics: Metrics | null,
  handleUpdate: HandleUpdate | null,
): Hono<RouteEnv> {
  return new Hono<RouteEnv>()
    .get('/healthz', async (c) => {
      const isReady = await isHealthy()
      return c.json({ status: isReady ? 'ok' : 'unavailable' }, isReady ? 200 : 503)
    })
    .get('/metrics', async (c) => {
      const { metricsToken } = c.var.deps.config
      if (!metrics || !metricsToken) throw new AppError('NOT_FOUND')
      if (!secretsMatch(c.req.header('Authorization') ?? '', `Bearer ${metricsToken}`))
        throw new AppError('SIGN_IN_REQUIRED')
      return c.text(await metrics.render())
    })
    .post(WEBHOOK_PATH, async (c) => {
      const secret = c.var.deps.config.bot?.webhookSecret
      if (!handleUpdate || !secret) throw new AppError('NOT_FOUND')
      if (!secretsMatch(c.req.header('X-Telegram-Bot-Api-Secret-Token') ?? '', secret))
        throw new AppError('SIGN_IN_REQUIRED')
      await handleUpdate(updateSchema.parse(parseJson(await readBody(c.req.raw, MAX_BODY_BYTES))))
      return c.body(null, 200)
    })
}
