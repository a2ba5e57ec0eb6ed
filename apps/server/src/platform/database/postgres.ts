import { HOUR, SECOND } from '@champion/shared/time'
import pg from 'pg'
import type { Engine } from './database.ts'
import { CANCEL_MS, DeadlineClient } from './deadline-client.ts'
import { READ_ONLY } from './failures.ts'
import { retryingDeadlocks } from './retry.ts'

export interface Deadlines {
  statementMs: number
  /** For the heartbeat's connection, which must be replaced before its silence is an outage. */
  heartbeatMs: number
}

export const SERVER_DEADLINES: Deadlines = { statementMs: 10 * SECOND, heartbeatMs: 2 * SECOND }
const COMMAND_DEADLINES: Deadlines = { statementMs: HOUR, heartbeatMs: HOUR }

export const QUEUE_MS = 30 * SECOND
const RESERVED_SHARE = 0.3

/** The second frees the locks of a transaction whose connection has died unnoticed. */
export const timeoutsSql = (statementMs: number): string =>
  `SET statement_timeout = ${statementMs}; SET idle_in_transaction_session_timeout = ${2 * statementMs}`

class RetryingPool extends pg.Pool {
  // A statement outside a transaction can be a deadlock's victim too.
  override query(...args: unknown[]): never {
    return retryingDeadlocks(() => super.query(...(args as [string]))) as never
  }
}

/** Splits `size` connections between the heartbeat, running clocks and everything else. */
export function postgresEngine(
  url: string,
  size: number,
  { statementMs, heartbeatMs } = COMMAND_DEADLINES,
  { isPooled, preparesStatements } = { isPooled: false, preparesStatements: true },
): Engine {
  const clients = new Set<DeadlineClient>()
  const idle = new WeakSet<pg.ClientBase>()
  const readOnly = new WeakSet<pg.ClientBase>()

  /** What cut one connection off has probably cut off the others, which must not each be tried. */
  function dropIdle(): void {
    for (const client of clients) if (idle.has(client)) client.socket.destroy()
  }

  async function prepare(client: DeadlineClient, silenceMs: number): Promise<void> {
    clients.add(client)
    client.socket.once('close', () => clients.delete(client))
    client.watch(silenceMs, dropIdle)
    // After a failover, new connections reach the primary while the old ones stay on a replica.
    client.connection.on('errorMessage', ({ code }: pg.DatabaseError) => {
      if (code !== READ_ONLY) return
      readOnly.add(client)
      dropIdle()
    })
    // PgBouncer carries a client's time zone from one transaction to the next, but no timeout.
    await (client as pg.Client).query(isPooled ? "SET TIME ZONE 'UTC'" : timeoutsSql(statementMs))
  }

  function openPool(max: number, silenceMs: number): pg.Pool {
    return new RetryingPool({
      connectionString: url,
      max: Math.max(1, max),
      Client: DeadlineClient,
      // oxlint-disable-next-line no-misused-promises -- the pool awaits it, unlike its type
      onConnect: (client) => prepare(client as DeadlineClient, silenceMs),
      connectionTimeoutMillis: QUEUE_MS,
      // Connections stay open, with their prepared statements, for the first second of a rush.
      idleTimeoutMillis: 0,
      keepAlive: true,
      keepAliveInitialDelayMillis: 60_000,
      // Prisma's adapter writes and reads instants as if the session were in UTC.
      options: isPooled ? undefined : '-c TimeZone=UTC',
    })
      .on('acquire', (client) => idle.delete(client))
      .on('release', (_error, client) => {
        if (readOnly.has(client)) void (client as pg.ClientBase as pg.Client).end()
        else idle.add(client)
      })
  }

  const reserved = Math.max(1, Math.floor(size * RESERVED_SHARE))
  return {
    pools: {
      main: openPool(size - reserved - 1, statementMs + CANCEL_MS),
      reserved: openPool(reserved, statementMs + CANCEL_MS),
      heartbeat: openPool(1, heartbeatMs),
    },
    preparesStatements,
    stop() {
      for (const client of clients) client.socket.destroy()
      return Promise.resolve()
    },
  }
}
