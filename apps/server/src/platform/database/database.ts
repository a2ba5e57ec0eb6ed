import { SECOND } from '@champion/shared/time'
import { PrismaPg } from '@prisma/adapter-pg'
import type pg from 'pg'
import type { Config } from '../config.ts'
import { type Log, withoutSecrets } from '../log.ts'
import { OperatorError } from '../operator-error.ts'
import { within } from '../within.ts'
import { type Prisma, PrismaClient } from './generated/client.ts'
import { createHotSql, type HotSql } from './hot-sql.ts'
import { migrate } from './migrate.ts'
import { type Deadlines, postgresEngine } from './postgres.ts'
import { persistently } from './retry.ts'

export type Database = PrismaClient
export type Transaction = Prisma.TransactionClient

/** The ways to the database. On PostgreSQL, the last two never wait behind the first two. */
export interface Lanes {
  db: Database
  hot: HotSql
  /** For what a running clock waits on. It retries, so a statement must be safe to run twice. */
  timed: HotSql
  pulse: HotSql
}

export interface Engine {
  /** The embedded database has one, under all three names. */
  pools: Record<'main' | 'reserved' | 'heartbeat', pg.Pool>
  preparesStatements: boolean
  stop(): Promise<void>
}

export interface Connection extends Lanes {
  pool: pg.Pool
  /** Opens every connection now, rather than when a crowd arrives. */
  warmUp(): Promise<void>
  close(): Promise<void>
}

const CLOSE_MS = 2 * SECOND

const hasRoom = (pool: pg.Pool): boolean => pool.idleCount > pool.waitingCount

export function lanesOf({ db, hot, timed, pulse }: Lanes): Lanes {
  return { db, hot, timed, pulse }
}

export function connect(engine: Engine, log: Log): Connection {
  const { main, reserved, heartbeat } = engine.pools
  const pools = [...new Set([main, reserved, heartbeat])]
  for (const pool of pools) {
    // Without listeners, a database restart would end the process. Queries report their own failure.
    pool.on('error', (err) => log.warn({ err }, 'idle database connection lost'))
    pool.on('connect', (client) => client.on('error', () => undefined))
  }
  const db = new PrismaClient({ adapter: new PrismaPg(main) })
  const hot = createHotSql(main, engine.preparesStatements)
  const onReserved = createHotSql(reserved, engine.preparesStatements)
  return {
    db,
    hot,
    timed: (statement) =>
      persistently(() => (!hasRoom(reserved) && hasRoom(main) ? hot : onReserved)(statement)),
    pulse: createHotSql(heartbeat, engine.preparesStatements),
    pool: main,
    async warmUp() {
      await Promise.allSettled(
        pools.flatMap((pool) =>
          Array.from({ length: pool.options.max }, () => pool.query('SELECT 1')),
        ),
      )
    },
    async close() {
      const open = pools.filter(({ ending }) => !ending)
      const closing = db.$disconnect().then(() => Promise.all(open.map((pool) => pool.end())))
      await within(CLOSE_MS, closing)
      await engine.stop()
    },
  }
}

/**
 * Reaches PostgreSQL or the embedded database, and leaves it as it is. A command, which gives no
 * `deadlines`, goes round the pooler, whose connections have the servers' short timeouts.
 */
export async function reachDatabase(
  config: Config,
  log: Log,
  deadlines?: Deadlines,
): Promise<Connection> {
  const directUrl = deadlines ? null : config.directDatabaseUrl
  const url = directUrl ?? config.databaseUrl
  const engine = url
    ? postgresEngine(url, config.databasePoolSize, deadlines, {
        isPooled: config.directDatabaseUrl !== null && !directUrl,
        preparesStatements: config.preparesStatements,
      })
    : await (await import('./embedded.ts')).openEmbeddedEngine(config.dataDir)
  const connection = connect(engine, log)
  await connection.pool.query('SELECT 1').catch(async (error: Error & { code?: string }) => {
    await connection.close()
    const cause = withoutSecrets(error.message || String(error.code))
    const fix = cause.includes('unsupported startup parameter')
      ? 'Behind PgBouncer, set DIRECT_DATABASE_URL to PostgreSQL itself'
      : `Check ${directUrl ? 'DIRECT_DATABASE_URL' : 'DATABASE_URL'}`
    throw new OperatorError(`Cannot reach the database (${cause}). ${fix}.`)
  })
  return connection
}

/** Also brings it up to this release. */
export async function openDatabase(
  config: Config,
  log: Log,
  deadlines?: Deadlines,
): Promise<Connection> {
  const connection = await reachDatabase(config, log, deadlines)
  await migrate(connection.pool).catch(async (error: unknown) => {
    await connection.close()
    throw error
  })
  return connection
}
