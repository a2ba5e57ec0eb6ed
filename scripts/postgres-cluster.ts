import { execFile, execFileSync } from 'node:child_process'
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'
import { freePort } from './free-port.ts'

export interface Cluster {
  /** Of the `postgres` database, as a superuser. */
  url: string
  /** Without a checkpoint, like a crash. */
  restart(): Promise<void>
  stop(): Promise<void>
}

const DEBIAN_ROOT = '/usr/lib/postgresql'

function findPrograms(): string {
  const debian = existsSync(DEBIAN_ROOT)
    ? readdirSync(DEBIAN_ROOT).map((version) => join(DEBIAN_ROOT, version, 'bin'))
    : []
  const directory = [...debian.reverse(), ...(process.env.PATH ?? '').split(delimiter)].find(
    (path) => existsSync(join(path, 'initdb')),
  )
  if (!directory) throw new Error('PostgreSQL is not installed: initdb was not found.')
  return directory
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']))
  return { uid: idOf('-u'), gid: idOf('-g') }
}

/** A throw-away cluster on loopback. Unless `isDurable`, it skips fsync to be fast. */
export async function startCluster({ isDurable = false } = {}): Promise<Cluster> {
  const programs = findPrograms()
  const user = unprivilegedUser()
  const directory = mkdtempSync(join(tmpdir(), 'champion-postgres-'))
  if (user) chownSync(directory, user.uid, user.gid)
  const data = join(directory, 'data')
  const run = async (program: string, ...args: string[]): Promise<void> => {
    await promisify(execFile)(join(programs, program), ['-D', data, ...args], {
      ...user,
      cwd: directory,
    })
  }

  const port = await freePort()
  const settings = `-p ${port} -h 127.0.0.1 -k ${directory} -c max_connections=200 -c fsync=${isDurable ? 'on' : 'off'}`
  const launch = ['-w', '-l', join(directory, 'log'), '-o', settings]
  await run(
    'initdb',
    '-U',
    'postgres',
    '-A',
    'trust',
    '-E',
    'UTF8',
    '--locale=C.UTF-8',
    '--no-sync',
  )
  await run('pg_ctl', ...launch, 'start')
  return {
    url: `postgresql://postgres@127.0.0.1:${port}/postgres`,
    restart: () => run('pg_ctl', ...launch, '-m', 'immediate', 'restart'),
    async stop() {
      await run('pg_ctl', '-w', '-m', 'immediate', 'stop')
      rmSync(directory, { recursive: true, force: true })
    },
  }
}
