import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { MINUTE } from '@champion/shared/time'
import pg from 'pg'
import { startDatabaseProxy } from '../scripts/database-proxy.ts'
import { freePort } from '../scripts/free-port.ts'
import { startCluster } from '../scripts/postgres-cluster.ts'
import { type Client, connect } from './client.ts'
import { stopLater } from './running.ts'

export interface Server {
  pid: number | undefined
  port: number
  client: Client
  peakMemory(): number
}

export interface Site {
  server: Server
  databaseUrl: string
  /** One connection, as a superuser. */
  db: pg.Client
  /** Rejects unless `ledger verify` passes. */
  verifyLedger(): Promise<void>
}

export const PROGRAM = fileURLToPath(new URL('../bin/champion-quiz.js', import.meta.url))

export async function waitFor(
  what: string,
  limitMs: number,
  isDone: () => Promise<boolean>,
): Promise<void> {
  const deadline = performance.now() + limitMs
  while (!(await isDone())) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${what}`)
    await sleep(200)
  }
}

/** Programs run here, with none of the caller's settings, so that no `.env` or bot token applies. */
export function isolation(databaseUrl: string): { cwd: string; env: NodeJS.ProcessEnv } {
  const cwd = mkdtempSync(join(tmpdir(), 'champion-bench-'))
  stopLater(() => rmSync(cwd, { recursive: true, force: true }))
  return { cwd, env: { DATABASE_URL: databaseUrl, HOST: '127.0.0.1', STARTER_QUESTIONS: 'false' } }
}

/** The most that a process has had resident, in MB; NaN once it has ended. Needs Linux. */
export function peakMemoryOf(pid: number | undefined): number {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8')
  return (Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) * 1024) / 1e6
}

/** The milliseconds of CPU that a process has used, on all its threads. Needs Linux. */
export function cpuTimeOf(pid: number | undefined): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8')
    .replace(/^.*\) /s, '')
    .split(' ')
  return (Number(fields[11]) + Number(fields[12])) * 10
}

/** Runs Node with `args`, and waits for `/healthz`. */
export async function startServer(
  args: string[],
  databaseUrl: string,
  settings: NodeJS.ProcessEnv = {},
): Promise<Server> {
  const port = await freePort()
  const { cwd, env } = isolation(databaseUrl)
  const logPath = join(cwd, 'log')
  const log = openSync(logPath, 'w')
  const child = spawn(process.execPath, args, {
    cwd,
    env: { ...env, ...settings, PORT: String(port) },
    stdio: ['ignore', log, log],
  })
  closeSync(log)
  const exited = once(child, 'exit')
  const client = connect(port)
  stopLater(() => {
    client.close()
    child.kill('SIGKILL')
    return exited
  })
  await waitFor('the server', MINUTE, () => {
    if (child.exitCode !== null) throw new Error(readFileSync(logPath, 'utf8'))
    return client.send('', '/healthz').then(
      () => true,
      () => false,
    )
  })
  return {
    pid: child.pid,
    port,
    client,
    peakMemory: () => peakMemoryOf(child.pid),
  }
}

export async function openConnection(url: string): Promise<pg.Client> {
  // An interruption stops the cluster under it; a query reports its own failure.
  const db = new pg.Client(url).on('error', () => undefined)
  await db.connect()
  stopLater(() => db.end())
  return db
}

interface SiteOptions {
  /** One that PostgreSQL must preload. */
  extension?: string
  /** How far the database is from the server. */
  roundTripMs?: number
  settings?: NodeJS.ProcessEnv
}

/** The built server on a new, durable cluster. */
export async function openSite({
  extension,
  roundTripMs,
  settings,
}: SiteOptions = {}): Promise<Site> {
  const starting = startCluster({ isDurable: true })
  stopLater(async () => (await starting).stop())
  const cluster = await starting
  const databaseUrl = cluster.url
  if (extension) {
    const setup = await openConnection(databaseUrl)
    await setup.query(`ALTER SYSTEM SET shared_preload_libraries = ${extension}`)
    await cluster.restart()
  }
  const proxy = roundTripMs ? await startDatabaseProxy(databaseUrl) : undefined
  stopLater(() => proxy?.close())
  const server = await startServer([PROGRAM, 'start'], proxy?.url ?? databaseUrl, settings)
  proxy?.setRoundTrip(roundTripMs ?? 0)
  return {
    databaseUrl,
    server,
    db: await openConnection(databaseUrl),
    async verifyLedger() {
      const args = [PROGRAM, 'ledger', 'verify']
      await promisify(execFile)(process.execPath, args, isolation(databaseUrl))
    },
  }
}
