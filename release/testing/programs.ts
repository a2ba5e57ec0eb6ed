import { spawn, type SpawnOptions } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { packagePath } from '../../apps/server/src/platform/package-root.ts'
import { type Command, eventually, run } from './processes.ts'

/** Debian puts PgBouncer in /usr/sbin, which only root's PATH has. */
export const installedProgram = (name: string) =>
  [...process.env.PATH!.split(delimiter), '/usr/sbin']
    .map((directory) => join(directory, name))
    .find(existsSync)

/** From the PATH, or else from conda-forge. */
export async function findProgram(name: string) {
  const installed = installedProgram(name)
  if (installed) return installed
  const prefix = packagePath('node_modules', '.cache', name)
  const program = join(prefix, 'bin', name)
  if (!existsSync(program)) {
    await run(['micromamba', 'create', '-y', '-p', prefix, '-c', 'conda-forge', name], {
      cwd: packagePath(),
    })
  }
  return program
}

/** Runs a program until the test ends. Resolves once its log matches `ready`. */
export async function startDaemon(
  [program, ...args]: Command,
  options: SpawnOptions,
  ready: RegExp,
) {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] })
  const daemon = { log: '' }
  child.stderr.setEncoding('utf8').on('data', (text: string) => (daemon.log += text))
  const closed = once(child, 'close')
  onTestFinished(async () => {
    child.kill('SIGKILL')
    await closed
  })
  await eventually(() => {
    if (child.exitCode === null && !ready.test(daemon.log)) throw new Error(daemon.log)
  }, 1)
  if (child.exitCode !== null) throw new Error(`${program} ended:\n${daemon.log}`)
  return daemon
}
