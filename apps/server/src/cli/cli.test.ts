import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { type IncomingMessage, request } from 'node:http'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { packagePath } from '../platform/package-root.ts'
import { logIn } from '../testing/accounts.ts'
import { isPostgres } from '../testing/database.ts'
import { createPlayer } from '../testing/factories.ts'
import { codeOf, createTestApp, PRODUCTION } from '../testing/test-app.ts'

const MAIN = ['--import', import.meta.resolve('tsx'), packagePath('apps/server/src/main.ts')]
const SLOW_MS = 300_000

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

/** Runs real commands in a directory of their own, with no setting but those given. */
async function installation(settings: Record<string, string> = {}) {
  const cwd = await mkdtemp(join(tmpdir(), 'champion-cli-'))
  onTestFinished(() => rm(cwd, { recursive: true, force: true, maxRetries: 3 }))
  const port = await freePort()

  function run(command: string, extra: Record<string, string> = {}, input = '') {
    const env = { PORT: String(port), STARTER_QUESTIONS: 'false', ...settings, ...extra }
    const child = spawn(process.execPath, [...MAIN, ...command.split(' ')], { cwd, env })
    const output = { stdout: '', stderr: '' }
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (chunk: string) => (output[name] += chunk))
    }
    child.stdin.end(input)
    const ended = once(child, 'close').then(([code]) => ({ code, ...output }))
    onTestFinished(async () => {
      child.kill('SIGKILL')
      await ended
    })
    const prints = (text: string) =>
      expect.poll(() => output.stdout + output.stderr, { timeout: 120_000 }).toContain(text)
    return { child, ended, prints }
  }
  return { run, url: `http://127.0.0.1:${port}` }
}

const refusal = (cause: string) => ({ code: 1, stdout: '', stderr: expect.stringContaining(cause) })

test.skipIf(isPostgres)(
  'the embedded database has one owner, and outlives a kill and a stop',
  async () => {
    const { run, url } = await installation()
    const credentials = JSON.stringify({ email: 'admin@example.test', password: 'demo-champion' })
    const call = (name: string, init: RequestInit) => fetch(`${url}/trpc/${name}`, init)

    const first = run('start')
    await first.prints(`Champion Quiz is ready: ${url}`)
    const { result } = (await (
      await call('auth.login', { method: 'POST', body: credentials })
    ).json()) as any
    expect(await run('ledger verify').ended).toEqual(refusal('Stop the server first.'))
    first.child.kill('SIGKILL')
    await first.ended

    const second = run('start')
    await second.prints('is ready')
    const headers = { Authorization: `Bearer ${result.data.token}` }
    expect((await call('admin.withdrawals.list', { headers })).status).toBe(200)

    const slow = request(`${url}/trpc/auth.login`, {
      method: 'POST',
      headers: { Expect: '100-continue' },
    })
    await once(slow, 'continue')
    second.child.kill('SIGTERM')
    await second.prints('"msg":"stopping"')
    const [response] = (await once(slow.end(credentials), 'response')) as [IncomingMessage]
    expect(response.resume().statusCode).toBe(200)
    const { code, stderr } = await second.ended
    expect(code).toBe(0)
    expect(stderr).not.toContain('"level":"error"')
  },
  SLOW_MS,
)

test.skipIf(isPostgres)('production names the settings that it lacks', async () => {
  const { run } = await installation({ MODE: 'production' })
  expect(await run('start').ended).toEqual(
    refusal('- DATABASE_URL is required in production\n- PUBLIC_URL'),
  )
})

// On PostgreSQL, a command and the test can share one database.
async function sharedInstallation(env: Record<string, string> = {}) {
  const app = await createTestApp(env)
  return { app, ...(await installation({ ...env, DATABASE_URL: app.deps.config.databaseUrl! })) }
}
const { DATABASE_URL: _unused, ...IN_PRODUCTION } = PRODUCTION

test.runIf(isPostgres)('production refuses a database that demo mode created', async () => {
  const { run } = await sharedInstallation()
  expect(await run('start', IN_PRODUCTION).ended).toEqual(
    refusal('Demo mode created this database'),
  )
})

test.runIf(isPostgres)(
  'a production database never gets the demo accounts',
  async () => {
    const { app, run } = await sharedInstallation(IN_PRODUCTION)
    expect(await run('start', { MODE: 'demo' }).ended).toEqual(refusal('Set MODE=production.'))

    await run('start').prints('is ready')
    expect(await app.db.user.count()).toBe(0)
  },
  SLOW_MS,
)

test.runIf(isPostgres)('admin create reads the password from standard input', async () => {
  const { app, run } = await sharedInstallation(IN_PRODUCTION)
  const created = await run('admin create --email Chef@Example.test', {}, 'secret du chef\r\n')
    .ended

  expect(created).toMatchObject({ code: 0, stdout: expect.stringContaining('otpauth://totp/') })
  expect(await codeOf(logIn(app, 'chef@example.test', 'secret du chef'))).toBe(
    'ONE_TIME_CODE_REQUIRED',
  )
})

test.runIf(isPostgres)(
  'ledger verify exits with 0 only while the books are right',
  async () => {
    const { app, run } = await sharedInstallation()
    await createPlayer(app, { balance: 500 })
    expect(await run('ledger verify').ended).toMatchObject({ code: 0, stderr: '' })

    app.expectsDamage = true
    await app.pool.query(
      'BEGIN; SET LOCAL session_replication_role = replica; UPDATE users SET balance = 9; COMMIT',
    )
    expect(await run('ledger verify').ended).toEqual(refusal('holds 9, but its entries sum to 500'))
  },
  SLOW_MS,
)
