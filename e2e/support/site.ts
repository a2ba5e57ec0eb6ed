import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { expect } from '@playwright/test'
import { createTRPCClient, httpLink } from '@trpc/client'
import type { AppRouter } from '../../apps/server/src/router.ts'
import { freePort } from '../../scripts/free-port.ts'

export const PASSWORD = 'demo-champion'
export const SECURITY_CODE = '2580'
export const ADMIN = 'admin@example.test'

const PROGRAM = resolve('bin/champion-quiz.js')
let serial = 0

export type Site = Awaited<ReturnType<typeof startSite>>
export type Account = Awaited<ReturnType<Site['signIn']>>

/** The built product, in demo mode on a new embedded database, as `npm start` serves it. */
export async function startSite(settings: Record<string, string> = {}) {
  const port = await freePort()
  const url = `http://127.0.0.1:${port}`
  // In its own folder and with no inherited setting, so that no `.env` applies.
  const options = {
    cwd: mkdtempSync(join(tmpdir(), 'champion-e2e-')),
    env: {
      PORT: String(port),
      LOG_LEVEL: 'error',
      MAX_EVENT_LOOP_DELAY_MS: '0',
      DEMO_ACTIVITY: 'false',
      ...settings,
    },
  }
  const server = spawn(process.execPath, [PROGRAM, 'start'], options)
  const exited = once(server, 'exit')
  const printed = { output: '', errors: '' }
  server.stdout.setEncoding('utf8').on('data', (text) => (printed.output += text))
  server.stderr.setEncoding('utf8').on('data', (text) => (printed.errors += text))
  await expect
    .poll(() => printed.output + printed.errors, { timeout: 120_000 })
    .toContain('is ready')

  const client = (token?: string) =>
    createTRPCClient<AppRouter>({
      links: [
        httpLink({
          url: `${url}/trpc`,
          headers: token ? { Authorization: `Bearer ${token}` } : {},
        }),
      ],
    })

  /** The path of the last link mailed to an address. */
  async function linkMailedTo(email: string, path: string) {
    const find = () =>
      printed.output
        .split('--- Mail to ')
        .findLast((mail) => mail.startsWith(email) && mail.includes(path))
    await expect.poll(find).toBeDefined()
    return new RegExp(`${path}\\?token=[\\w-]+`).exec(find()!)![0]
  }

  async function signIn(email: string) {
    const { token } = await client().auth.login.mutate({ email, password: PASSWORD })
    const api = client(token)
    return { email, token, api, id: (await api.account.me.query()).id }
  }

  async function stop() {
    server.kill('SIGTERM')
    await exited
  }

  return {
    url,
    printed,
    client,
    signIn,
    linkMailedTo,
    stop,
    async newPlayer({ balance = 0, firstName = 'Grâce', lastName = 'Mbuyi', isAdult = true } = {}) {
      const email = `joueur${++serial}@example.test`
      await client().auth.register.mutate({
        email,
        firstName,
        lastName,
        phone: '0812345678',
        password: PASSWORD,
        securityCode: SECURITY_CODE,
      })
      await client().auth.confirmEmail.mutate({
        token: (await linkMailedTo(email, '/confirmer-email')).split('=')[1]!,
      })
      const player = await signIn(email)
      if (isAdult) await player.api.account.declareBirthDate.mutate({ birthDate: '2000-01-01' })
      if (balance > 0) {
        const { id } = await player.api.wallet.declareDeposit.mutate({
          phone: '0812345678',
          transactionId: `DEPART${serial}`,
        })
        await (await signIn(ADMIN)).api.admin.deposits.approve.mutate({ id, amount: balance })
      }
      return player
    },
    /** The embedded database allows one process, so stop the server first. */
    runCommand: async (...args: string[]) =>
      (await promisify(execFile)(process.execPath, [PROGRAM, ...args], options)).stdout,
    async remove() {
      await stop()
      rmSync(options.cwd, { recursive: true, force: true })
    },
  }
}
