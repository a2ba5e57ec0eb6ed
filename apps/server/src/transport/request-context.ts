import { randomUUID } from 'node:crypto'
import type { MiddlewareHandler } from 'hono'
import type { Deps } from '../platform/deps.ts'
import { createTurns } from '../platform/turns.ts'
import { type Authenticate, createCaller } from './caller.ts'
import { clientAddress } from './client-address.ts'
import type { Metrics } from './metrics.ts'
import type { RouteEnv } from './route.ts'
import { API_HEADERS } from './security-headers.ts'

interface Parts {
  deps: Deps
  authenticate: Authenticate
  isOverloaded: () => boolean
  metrics: Metrics | null
  procedures: Set<string>
}

/** Names a request with nothing that the caller chose: paths can hold signed tickets. */
function routeOf(path: string, procedures: Set<string>): string {
  const [, section = '', name = ''] = path.split('/')
  if (section === 'trpc') return procedures.has(name) ? name : 'trpc'
  return ['api', 'files', 'assets', 'telegram', 'sms', 'pawapay', 'healthz', 'metrics'].includes(
    section,
  )
    ? section
    : 'page'
}

/** Gives each request its id, its log and its caller, then records how it went. */
export function requestContext({
  deps,
  authenticate,
  isOverloaded,
  metrics,
  procedures,
}: Parts): MiddlewareHandler<RouteEnv> {
  const inTurn = createTurns()
  return async (c, next) => {
    const startedAt = performance.now()
    const requestId = randomUUID()
    const scoped = { ...deps, log: deps.log.child({ requestId }) }
    const address = clientAddress(
      c.env?.incoming?.socket.remoteAddress,
      c.req.header('X-Forwarded-For'),
      deps.config.trustedProxies,
    )
    c.set('deps', scoped)
    c.set(
      'caller',
      createCaller(scoped, authenticate, { address, authorization: c.req.header('Authorization') }),
    )
    c.set('isOverloaded', isOverloaded)
    c.set('inTurn', inTurn)
    c.header('X-Request-Id', requestId)
    for (const [name, value] of Object.entries(API_HEADERS)) c.header(name, value)

    await next()

    const { status } = c.res
    const route = routeOf(c.req.path, procedures)
    const ms = performance.now() - startedAt
    metrics?.observe(route, status, ms / 1000)
    const isRoutine = status < 400 && ['assets', 'healthz', 'metrics'].includes(route)
    scoped.log[isRoutine ? 'debug' : 'info'](
      { method: c.req.method, route, status, ms: Math.round(ms) },
      'request',
    )
  }
}
