import { once } from 'node:events'
import type { Server } from 'node:http'
import { Server as TcpServer } from 'node:net'
import { SECOND } from '@champion/shared/time'
import { createAdaptorServer } from '@hono/node-server'
import { installStarterBank } from '../bank/questions/starter-bank.ts'
import { BOT_COMMANDS, createUpdateHandler } from '../bot.ts'
import { DEMO, seedDemoAccounts } from '../desk/demo/demo-accounts.ts'
import { seedDemoCatalogue } from '../desk/demo/demo-catalogue.ts'
import { withDemoPayments } from '../desk/demo/demo-payments.ts'
import { seedDemoRevision } from '../desk/demo/demo-revision.ts'
import { endStreams } from '../games/room/room-watch.ts'
import { createHttpApp, type HttpParts } from '../http.ts'
import { JOBS } from '../jobs.ts'
import { installStarterPapers } from '../learning/papers/starter-papers.ts'
import { loadConfig } from '../platform/config.ts'
import { SERVER_DEADLINES } from '../platform/database/postgres.ts'
import type { Deps } from '../platform/deps.ts'
import { watchLoad } from '../platform/load.ts'
import { OperatorError } from '../platform/operator-error.ts'
import { startJobs } from '../platform/scheduler.ts'
import { startReceiving } from '../platform/telegram/receive.ts'
import { within } from '../platform/within.ts'
import { seedDemoActivity } from './demo-activity.ts'
import { type Runtime, withRuntime } from './runtime.ts'

const LINGER_MS = SECOND
const DRAIN_MS = 10 * SECOND
/** Whatever is cut short then is rolled back, and taken up by the next server. */
const STOP_MS = 15 * SECOND

/** Returns the lines that tell a newcomer how to sign in. */
async function seed({ deps, installation }: Runtime): Promise<string[]> {
  const { mode, demoAdminPassword, isExposed } = deps.config
  if (mode === 'demo' && installation.mode !== 'demo') {
    throw new OperatorError(
      'This is a production database, and demo mode would add known passwords to it. Set MODE=production.',
    )
  }
  await installStarterBank(deps)
  await installStarterPapers(deps)
  if (mode !== 'demo') return []
  await seedDemoCatalogue(deps)
  await seedDemoRevision(deps)
  const adminPassword = await seedDemoAccounts(deps)
  await seedDemoActivity(deps)
  return [
    'Demo mode: the money is not real.',
    `  Player: ${DEMO.player}, password ${DEMO.password}, security code ${DEMO.securityCode}`,
    `  Admin:  ${DEMO.admin}, password ${isExposed && demoAdminPassword ? 'from DEMO_ADMIN_PASSWORD' : adminPassword}`,
  ]
}

async function listen(deps: Deps, parts: HttpParts): Promise<Server> {
  const { host, port } = deps.config
  const server = createAdaptorServer({ fetch: createHttpApp(deps, parts).fetch }) as Server
  // Longer than a question, so that a whole play uses one connection.
  server.keepAliveTimeout = 65 * SECOND
  // A 50 MB book takes a while on 3G.
  server.requestTimeout = 1800 * SECOND
  await once(server.listen({ host, port, backlog: 4096 }), 'listening').catch((error: Error) => {
    throw new OperatorError(
      `Cannot listen on ${host}:${port} (${error.message}). Change HOST or PORT.`,
    )
  })
  return server
}

/**
 * Lets requests under way finish, for a bounded time. A proxy may be writing to an idle connection
 * at any instant, so each first gets the chance to end with a reply that says so.
 */
async function drain(server: Server): Promise<void> {
  server.prependListener('request', (_request, response) =>
    response.setHeader('Connection', 'close'),
  )
  const closeAll = setTimeout(() => server.closeAllConnections(), DRAIN_MS)
  // The HTTP server's own `close` would also cut the idle connections.
  const closed = once(TcpServer.prototype.close.call(server), 'close')
  await within(LINGER_MS, closed)
  const closeIdle = setInterval(() => server.closeIdleConnections(), 100)
  await closed
  clearInterval(closeIdle)
  clearTimeout(closeAll)
}

async function serve(runtime: Runtime): Promise<void> {
  const { connection } = runtime
  const hints = await seed(runtime)
  const deps = runtime.deps.config.demoPayments
    ? await withDemoPayments(runtime.deps)
    : runtime.deps
  await connection.warmUp()
  const load = watchLoad(connection.pool, deps.config.maxEventLoopDelayMs)
  const handleUpdate = deps.telegram && createUpdateHandler(deps)
  // The handlers stay, as npm forwards a Ctrl-C that the terminal has already sent.
  const stopRequested = new Promise((resolve) =>
    process.on('SIGINT', resolve).on('SIGTERM', resolve),
  )
  const server = await listen(deps, { handleUpdate, isOverloaded: () => load.isOverloaded() })
  const stopJobs = startJobs(deps, JOBS)
  const stopBot = handleUpdate && startReceiving(deps, BOT_COMMANDS, handleUpdate)
  console.log(['', `Champion Quiz is ready: ${deps.config.publicUrl}`, ...hints, ''].join('\n'))

  await stopRequested
  deps.log.info('stopping')
  endStreams(deps)
  await within(STOP_MS, Promise.all([drain(server), stopBot?.(), stopJobs()]))
  load.stop()
}

export async function start(): Promise<void> {
  await withRuntime(serve, loadConfig(), SERVER_DEADLINES)
  // A call that hangs on an outside service must not keep the process alive.
  setTimeout(() => process.exit(), SECOND).unref()
}
