import { chownSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { freePort } from '../../scripts/free-port.ts'
import { unprivilegedUser } from '../../scripts/postgres-cluster.ts'
import { query } from './postgres.ts'
import { temporaryDirectory } from './processes.ts'
import { installedProgram, startDaemon } from './programs.ts'

/** PgBouncer in transaction mode before one database, as docs/deployment.md sets it up. */
export async function startPgBouncer(directUrl: string, { setsTimeouts = true } = {}) {
  const program = installedProgram('pgbouncer')
  if (!program) throw new Error('PgBouncer is not installed: run apt-get install pgbouncer.')
  const { port: directPort, username, pathname } = new URL(directUrl)
  const port = await freePort()
  const cwd = temporaryDirectory()
  const user = unprivilegedUser()
  if (user) chownSync(cwd, user.uid, user.gid)
  const timeouts = `connect_query='SET statement_timeout = 10000; SET idle_in_transaction_session_timeout = 20000'`
  writeFileSync(join(cwd, 'users'), `"${username}" ""\n`)
  // Fewer connections than the servers open, each used in turn, so that no session state survives.
  writeFileSync(
    join(cwd, 'pgbouncer.ini'),
    `[databases]
${pathname.slice(1)} = host=127.0.0.1 port=${directPort} ${setsTimeouts ? timeouts : ''}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = trust
auth_file = users
pool_mode = transaction
default_pool_size = 10
server_round_robin = 1
`,
  )
  await startDaemon([program, 'pgbouncer.ini'], { cwd, ...user }, /process up/)
  const url = Object.assign(new URL(directUrl), { port }).href
  await query(url, 'SELECT 1')
  return url
}
