import { createTRPCClient, httpLink, TRPCClientError } from '@trpc/client'
import { createUpdateHandler } from '../bot.ts'
import { createHttpApp } from '../http.ts'
import { JOBS } from '../jobs.ts'
import { parseConfig } from '../platform/config.ts'
import { lanesOf } from '../platform/database/database.ts'
import type { Deps } from '../platform/deps.ts'
import { openInstallation } from '../platform/installation.ts'
import { createLog } from '../platform/log.ts'
import { createTelegram } from '../platform/telegram/client.ts'
import type { AppRouter } from '../router.ts'
import { resetDatabase } from './database.ts'
import { fakeClock, fakeMailer, fakePushService, seededRandom } from './fakes.ts'

export type TestApp = Awaited<ReturnType<typeof createTestApp>>
export type Api = ReturnType<typeof createTRPCClient<AppRouter>>

/** What production needs to start. The mailer is fake and the database is the test's own. */
export const PRODUCTION = {
  MODE: 'production',
  PUBLIC_URL: 'https://quiz.example.test',
  SMTP_URL: 'smtp://127.0.0.1:1',
  DATABASE_URL: 'postgresql://127.0.0.1:1/unused',
}

const openApps: { deps: Deps; logs: any[]; expectsDamage: boolean }[] = []
export const takeOpenApps = () => openApps.splice(0)

/** The real HTTP app, router, bot and jobs on an empty database; `env` is as in `.env`. */
export async function createTestApp(env: Record<string, string> = {}) {
  const connection = await resetDatabase()
  const { db, pool, url } = connection
  const config = parseConfig({ DATABASE_URL: url, ...env })
  if (config.bot && !config.bot.apiRoot.startsWith('http://127.0.0.1:')) {
    throw new Error('A bot under test needs TELEGRAM_API_ROOT on loopback')
  }
  if (config.pawapay && !config.pawapay.apiRoot.startsWith('http://127.0.0.1:')) {
    throw new Error('pawaPay under test needs PAWAPAY_API_ROOT on loopback')
  }
  const clock = fakeClock()
  const mailer = fakeMailer()
  const pushService = fakePushService()
  const logs: any[] = []
  const log = createLog('info', { write: (line) => logs.push(JSON.parse(line)) })
  const { secret } = await openInstallation(db, config, clock.now())
  const telegram = config.bot && createTelegram(config.bot)
  const deps: Deps = {
    ...lanesOf(connection),
    clock,
    mailer,
    postPush: pushService.post,
    config,
    log,
    secret,
    telegram,
    random: seededRandom(),
  }
  const load = { isOverloaded: false }
  const handleUpdate = telegram && createUpdateHandler(deps)
  const serve = (changes?: Partial<Deps>) =>
    createHttpApp(changes ? { ...deps, ...changes } : deps, {
      handleUpdate,
      isOverloaded: () => load.isOverloaded,
    })
  const http = serve()

  const client = (token?: string, headers: Record<string, string> = {}, server = http): Api =>
    createTRPCClient<AppRouter>({
      links: [
        httpLink({
          url: 'http://127.0.0.1/trpc',
          headers: token ? { ...headers, Authorization: `Bearer ${token}` } : headers,
          fetch: async (input, init) => server.request(input as string, init as RequestInit),
        }),
      ],
    })

  /** Runs the named jobs until they have nothing left; by default, all but the heartbeat. */
  async function runJobs(...names: string[]) {
    const isSender = (name: string) => Number(['mail', 'telegram', 'push'].includes(name))
    const jobs = JOBS.filter(({ name }) =>
      names.length > 0 ? names.includes(name) : name !== 'heartbeat',
    )
    if (jobs.length < names.length) throw new Error(`Unknown job among ${names.join(', ')}`)
    for (const job of jobs.sort((a, b) => isSender(a.name) - isSender(b.name))) {
      while ((await job.run(deps)) === true);
    }
  }

  const app = {
    deps,
    db,
    pool,
    clock,
    logs,
    pushService,
    load,
    http,
    client,
    /** Another server on the same database, which shares no queue with this one. */
    serve,
    viaAnotherServer: (token: string, changes?: Partial<Deps>) => client(token, {}, serve(changes)),
    runJobs,
    visitor: client(),
    /** Set by a test that breaks the ledger or causes a server error on purpose. */
    expectsDamage: false,
    /** Delivers the waiting mails, and returns all those sent to an address so far. */
    async mailsTo(address: string) {
      await runJobs('mail')
      return mailer.sent.filter(({ to }) => to === address)
    },
  }
  openApps.push(app)
  return app
}

/** The refusal that a call must end in. */
export async function refusalOf(call: Promise<unknown>) {
  const error = await call.then(
    (value) => new Error(`Expected a refusal, got ${JSON.stringify(value)}`),
    (cause: unknown) => cause,
  )
  if (!(error instanceof TRPCClientError)) throw error
  return {
    appCode: error.data?.appCode as string,
    status: error.data?.httpStatus as number,
    message: error.message,
  }
}

export const codeOf = async (call: Promise<unknown>) => (await refusalOf(call)).appCode

/** Makes the calls at once, and counts how they ended: `ok`, or by code of refusal. */
export async function race(calls: Promise<unknown>[]) {
  const counts: Record<string, number> = {}
  for (const outcome of await Promise.allSettled(calls)) {
    const key =
      outcome.status === 'fulfilled'
        ? 'ok'
        : (outcome.reason.data?.appCode ?? String(outcome.reason))
    counts[key] = (counts[key] ?? 0) + 1
  }
  return counts
}
