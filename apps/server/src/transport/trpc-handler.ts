import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import { AppError } from '@champion/shared/errors'
import type { AnyTRPCRouter } from '@trpc/server'
import { fetchRequestHandler } from '@trpc/server/adapters/fetch'
import type { Context as HonoContext, Handler } from 'hono'
import { type RouteEnv } from './route.ts'
import { failureOf } from './trpc.ts'
import { readBody } from './upload.ts'

export const MAX_BODY_BYTES = 100_000
const MAX_BATCH = 10
/** Under this, compression saves less than it costs. */
const MIN_COMPRESSED_BYTES = 1000

const compress = promisify(gzip)

export async function respondCompressed(
  c: HonoContext,
  body: string,
  status: number,
  type: string,
): Promise<Response> {
  const headers = { 'Content-Type': type }
  if (
    body.length < MIN_COMPRESSED_BYTES ||
    !/\bgzip\b/.test(c.req.header('Accept-Encoding') ?? '')
  ) {
    return c.body(body, status as 200, headers)
  }
  return c.body(new Uint8Array(await compress(body)), status as 200, {
    ...headers,
    'Content-Encoding': 'gzip',
    Vary: 'Accept-Encoding',
  })
}

export function trpcHandler(router: AnyTRPCRouter): Handler<RouteEnv> {
  return async (c) => {
    const { method } = c.req
    if (method !== 'GET' && method !== 'POST') throw new AppError('NOT_FOUND')
    const body = method === 'POST' ? await readBody(c.req.raw, MAX_BODY_BYTES) : undefined
    const response = await fetchRequestHandler({
      router,
      endpoint: '/trpc',
      req: new Request(c.req.url, {
        method,
        body,
        headers: { 'Content-Type': 'application/json' },
      }),
      maxBatchSize: MAX_BATCH,
      createContext: () => c.var,
      onError: ({ error, path }) => {
        if (failureOf(error).status === 500)
          c.var.deps.log.error({ err: error.cause ?? error, path }, 'procedure failed')
      },
    })
    return respondCompressed(c, await response.text(), response.status, 'application/json')
  }
}
