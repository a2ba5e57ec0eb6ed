import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { onTestFinished, vi } from 'vitest'
import { ENVIRONMENT_NAMES } from '../../apps/server/src/platform/config.ts'
import { packagePath } from '../../apps/server/src/platform/package-root.ts'
import { freePort } from '../../scripts/free-port.ts'

export type Command = [program: string, ...args: string[]]
export interface Place {
  cwd: string
  env?: Record<string, string>
}

export const CHAMPION_QUIZ: Command = [process.execPath, packagePath('bin', 'champion-quiz.js')]

// What the maintainer's shell, npm and Vitest have set must not reach the product.
const OURS =
  /^(npm_(?!config_)|npm_config_local_prefix|VITEST|NODE_ENV$|INIT_CWD$|TEST_DATABASE_URL$)/
const inherited = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !ENVIRONMENT_NAMES.includes(name) && !OURS.test(name),
  ),
)

export function temporaryDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'champion-release-'))
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }))
  return directory
}

/** Resolves to all that the command printed, and rejects if it fails. */
export async function run([program, ...args]: Command, { cwd, env }: Place, input = '') {
  const running = promisify(execFile)(program, args, {
    cwd,
    env: { ...inherited, ...env },
    maxBuffer: 50_000_000,
  })
  running.child.stdin!.on('error', () => undefined).end(input)
  const { stdout, stderr } = await running.catch((error: Error & { stdout: string }) => {
    throw new Error(`${error.message}\n${error.stdout}`)
  })
  return stdout + stderr
}

/** A clone of the last commit, with nothing installed. */
export async function freshClone() {
  const cwd = temporaryDirectory()
  await run(['git', 'clone', '--quiet', packagePath(), '.'], { cwd })
  return cwd
}

export const eventually = <Value>(check: () => Value | Promise<Value>, minutes = 3) =>
  vi.waitFor(check, { timeout: minutes * 60_000, interval: 200 })

export type Server = Awaited<ReturnType<typeof startServer>>

/** A server on loopback, which keeps its port when it is started again. */
export async function startServer(
  [program, ...args]: Command,
  { cwd, env }: Place,
  address?: { host: `127.${string}`; port: number },
) {
  const { host, port } = address ?? { host: '127.0.0.1' as const, port: await freePort() }
  const url = `http://${host}:${port}`
  let stop = (_signal: NodeJS.Signals): Promise<unknown> => Promise.resolve()

  const server = {
    url,
    host,
    port,
    output: '',
    /** How many times it ended without being told to. */
    crashes: 0,
    async start() {
      // In a group of its own, so that a signal also reaches the server behind npx.
      const child = spawn(program, args, {
        cwd,
        env: { ...inherited, ...env, HOST: host, PORT: String(port) },
        stdio: ['ignore', 'pipe', 'pipe'],
        detached: true,
      })
      for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding('utf8').on('data', (text: string) => (server.output += text))
      }
      let state = 'running'
      const closed = once(child, 'close').then(([code]) => {
        if (state === 'running') server.crashes++
        state = 'ended'
        return code
      })
      stop = (signal) => {
        if (state === 'running') process.kill(-child.pid!, signal)
        state = 'ended'
        return closed
      }
      await eventually(async () => {
        if (state === 'running' && !(await fetch(`${url}/healthz`)).ok) throw new Error('Not ready')
      })
      if (state !== 'running') throw new Error(`The server ended:\n${server.output}`)
    },
    /** Resolves to the exit code. */
    stop: (signal: NodeJS.Signals) => stop(signal),
  }
  onTestFinished(async () => {
    await server.stop('SIGKILL')
  })
  await server.start()
  return server
}
