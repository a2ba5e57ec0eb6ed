import { AppError } from '@champion/shared/errors'
import { HELPER_ROLES, type HelperRole } from '@champion/shared/roles'
import { HOUR } from '@champion/shared/time'
import { STREAM_PING_MS } from '@champion/shared/together'
import { initTRPC, type TRPC_ERROR_CODE_KEY, type TRPCError } from '@trpc/server'
import { TRPC_ERROR_CODES_BY_KEY } from '@trpc/server/rpc'
import { z } from 'zod'
import { isUnavailable } from '../platform/database/failures.ts'
import type { Deps } from '../platform/deps.ts'
import { reportOutage } from '../platform/heartbeat.ts'
import type { InTurn } from '../platform/turns.ts'
import { assertFullAccount, type Caller, requireActor, requireAdmin } from './caller.ts'
import { type Failure, malformedRequest, toFailure } from './failure.ts'

export interface Context {
  deps: Deps
  caller: Caller
  isOverloaded(): boolean
  inTurn: InTurn
}

export interface Meta {
  /** Called by thousands at once, and safe to repeat by itself: it takes the shortest path. */
  isHot?: boolean
  isForAdmins?: boolean
  /** Someone signed in may send it a large body. */
  takesLongInput?: boolean
}

/** The body and status that answer a call. */
export interface Reply {
  json: string
  status: number
}

const CODES: Record<Failure['status'], TRPC_ERROR_CODE_KEY> = {
  400: 'BAD_REQUEST',
  401: 'UNAUTHORIZED',
  403: 'FORBIDDEN',
  404: 'NOT_FOUND',
  409: 'CONFLICT',
  412: 'PRECONDITION_FAILED',
  413: 'PAYLOAD_TOO_LARGE',
  429: 'TOO_MANY_REQUESTS',
  500: 'INTERNAL_SERVER_ERROR',
}

export function failureOf(error: TRPCError): Failure {
  if (error.code === 'INTERNAL_SERVER_ERROR' || error.cause instanceof z.ZodError) {
    return toFailure(error.cause)
  }
  // The rest are tRPC's own refusals, which it words in English.
  return toFailure(error.code === 'NOT_FOUND' ? new AppError('NOT_FOUND') : malformedRequest())
}

export interface ErrorShape {
  message: string
  code: (typeof TRPC_ERROR_CODES_BY_KEY)[TRPC_ERROR_CODE_KEY]
  data: Pick<Failure, 'appCode' | 'field'> & { code: TRPC_ERROR_CODE_KEY; httpStatus: number }
}

/** The body of every error, from a procedure or from a plain route. */
export function toErrorShape({ status, appCode, message, field }: Failure): ErrorShape {
  const code = CODES[status]
  return {
    message,
    code: TRPC_ERROR_CODES_BY_KEY[code],
    data: { code, httpStatus: status, appCode, field },
  }
}

const trpc = initTRPC
  .context<Context>()
  .meta<Meta>()
  .create({
    isDev: false,
    sse: { ping: { enabled: true, intervalMs: STREAM_PING_MS }, maxDurationMs: HOUR },
    errorFormatter: ({ error }) => toErrorShape(failureOf(error)),
  })

export const router = trpc.router
export const publicProcedure = trpc.procedure

/** For the free side: anyone signed in, a guest included. */
export const freeProcedure = publicProcedure.use(async ({ ctx, next }) =>
  next({ ctx: { actor: await requireActor(ctx.caller) } }),
)

/** For a full account, the only kind with trials and a wallet. */
export const playerProcedure = freeProcedure.use(({ ctx, next }) => {
  assertFullAccount(ctx.actor)
  return next()
})

/** For pages that anyone may see, and that say more to a signed-in player. */
export const visitorProcedure = publicProcedure.use(async ({ ctx, next }) =>
  next({ ctx: { actor: await ctx.caller.signIn() } }),
)

/**
 * For a player whose clock runs. It notes when the whole request had arrived, before any wait of
 * ours. One sign-in's calls take turns, so that resent copies neither overtake the first nor hold
 * a connection each.
 */
export const timedFreeProcedure = publicProcedure.meta({ isHot: true }).use(({ ctx, next }) => {
  const { deps, caller } = ctx
  const receivedAt = deps.clock.now()
  function noteFailure(error: unknown): void {
    if (isUnavailable(error)) reportOutage(deps, receivedAt)
  }
  return ctx.inTurn(caller.token ?? '', async () => {
    const timing = { receivedAt, servedFrom: deps.clock.now() }
    const actor = await requireActor(caller, { ...deps, hot: deps.timed }).catch(
      (error: unknown) => {
        noteFailure(error)
        throw error
      },
    )
    const result = await next({ ctx: { actor, timing } })
    if (!result.ok) noteFailure(result.error)
    return result
  })
})

export const timedProcedure = timedFreeProcedure.use(({ ctx, next }) => {
  assertFullAccount(ctx.actor)
  return next()
})

const deskProcedure = (...helpers: HelperRole[]) =>
  publicProcedure
    .meta({ isForAdmins: true })
    .use(async ({ ctx, next }) =>
      next({ ctx: { admin: await requireAdmin(ctx.caller, ...helpers) } }),
    )

/** An owner may call all four. */
export const ownerProcedure = deskProcedure()
export const cashierProcedure = deskProcedure('cashier')
export const editorProcedure = deskProcedure('editor')
export const teamProcedure = deskProcedure(...HELPER_ROLES)
