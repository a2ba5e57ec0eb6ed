import { AppError } from '@champion/shared/errors'
import {
  type AnyTRPCProcedure,
  type AnyTRPCRouter,
  callTRPCProcedure,
  getTRPCErrorFromUnknown,
  type TRPCError,
} from '@trpc/server'
import { fetchRequestHandler } from '@trpc/server/adapters/fetch'
import type { Handler, Context as HonoContext } from 'hono'
import { respondCompressed } from './compress.ts'
import { withOneEffect } from './repeated-mutations.ts'
import type { RouteEnv } from './route.ts'
import { type Context, failureOf, type Meta, type Reply, toErrorShape } from './trpc.ts'
import { parseJson, readBody } from './upload.ts'

export const MAX_BODY_BYTES = 100_000
/** An admin decides thousands of things at once, and a teacher saves a whole set. */
const MAX_LONG_BODY_BYTES = 1_000_000
const MAX_BATCH = 10
const METHODS = { query: 'GET', mutation: 'POST', subscription: 'STREAM' }

function logFailure({ deps }: Context, error: TRPCError, path: string | undefined): void {
  if (failureOf(error).status === 500)
    deps.log.error({ err: error.cause ?? error, path }, 'procedure failed')
}

function adapt(router: AnyTRPCRouter, ctx: Context, req: Request): Promise<Response> {
  return fetchRequestHandler({
    router,
    req,
    endpoint: '/trpc',
    maxBatchSize: MAX_BATCH,
    createContext: () => ctx,
    onError: ({ error, path }) => logFailure(ctx, error, path),
  })
}

async function callThroughAdapter(
  router: AnyTRPCRouter,
  ctx: Context,
  req: Request,
): Promise<Reply> {
  const response = await adapt(router, ctx, req)
  return { json: await response.text(), status: response.status }
}

/** The same procedure and reply, without the web streams and signals that the adapter builds. */
async function callDirectly(
  router: AnyTRPCRouter,
  ctx: Context,
  path: string,
  body: Uint8Array | undefined,
): Promise<Reply> {
  try {
    const data: unknown = await callTRPCProcedure({
      router,
      ctx,
      path,
      type: body ? 'mutation' : 'query',
      getRawInput: () => Promise.resolve(body && parseJson(body)),
      signal: undefined,
      batchIndex: 0,
    })
    return { json: JSON.stringify({ result: { data } }), status: 200 }
  } catch (cause) {
    const error = getTRPCErrorFromUnknown(cause)
    logFailure(ctx, error, path)
    const failure = failureOf(error)
    return { json: JSON.stringify({ error: toErrorShape(failure) }), status: failure.status }
  }
}

async function readCall(c: HonoContext<RouteEnv>, meta?: Meta): Promise<Uint8Array<ArrayBuffer>> {
  const signIn = (meta?.isForAdmins ?? meta?.takesLongInput) && (await c.var.caller.signIn())
  const isLong = signIn && (meta?.takesLongInput ?? signIn.admin)
  return readBody(c.req.raw, isLong ? MAX_LONG_BODY_BYTES : MAX_BODY_BYTES)
}

export function trpcHandler(router: AnyTRPCRouter): Handler<RouteEnv> {
  const procedures = new Map(
    Object.entries(router._def.procedures as Record<string, AnyTRPCProcedure>).map(
      ([path, { _def }]) => [`${METHODS[_def.type]} ${path}`, (_def.meta ?? {}) as Meta],
    ),
  )

  async function call(c: HonoContext<RouteEnv>): Promise<Reply> {
    const { method, url } = c.req
    // With its query string, so that a batch never matches.
    const path = url.slice(url.indexOf('/trpc/') + '/trpc/'.length)
    const meta = procedures.get(`${method} ${path}`)
    const body = method === 'POST' ? await readCall(c, meta) : undefined
    if (meta?.isHot) return callDirectly(router, c.var, path, body)
    const request = new Request(url, {
      method,
      body,
      headers: { 'Content-Type': 'application/json' },
    })
    const throughAdapter = (): Promise<Reply> => callThroughAdapter(router, c.var, request)
    if (!meta || !body) return throughAdapter()
    const input = body.length > 0 ? parseJson(body) : undefined
    return withOneEffect(
      c.var,
      { path, input, key: c.req.header('Idempotency-Key') },
      throughAdapter,
    )
  }

  return async (c) => {
    const { method } = c.req
    if (method !== 'GET' && method !== 'POST') throw new AppError('NOT_FOUND')
    if (procedures.has(`STREAM ${c.req.path.slice('/trpc/'.length)}`))
      return adapt(router, c.var, c.req.raw)
    const { json, status } = await call(c)
    return respondCompressed(c, json, status, 'application/json')
  }
}
