import { PrismaPg } from '@prisma/adapter-pg'
import pg from 'pg'
import type { Config } from '../config.ts'
import { type Log, withoutSecrets } from '../log.ts'
import { OperatorError } from '../operator-error.ts'
import { type Prisma, PrismaClient } from './generated/client.ts'
import { createHotSql, type HotSql } from './hot-sql.ts'
import { migrate } from './migrate.ts'

export type Database = PrismaClient
export type Transaction = Prisma.TransactionClient

export interface Connection {
  db: Database
  hot: HotSql
  pool: pg.Pool
  close(): Promise<void>
}

export interface Engine {
  poolConfig: pg.PoolConfig
  stop(): Promise<void>
}

export function connect(engine: Engine, log: Log): Connection {
  const pool = new pg.Pool(engine.poolConfig)
  // Without listeners, a database restart would end the process. Queries report their own failure.
  pool.on('error', (err) => log.warn({ err }, 'idle database connection lost'))
  pool.on('connect', (client) => client.on('error', () => undefined))
  const db = new PrismaClient({ adapter: new PrismaPg(pool) })
  return {
    db,
    hot: createHotSql(pool),
    pool,
    async close() {
      await db.$disconnect()
      await pool.end()
      await engine.stop()
    },
  }
}

export function postgresEngine(url: string, poolSize: number): Engine {
  return {
    poolConfig: {
      connectionString: url,
      max: poolSize,
      connectionTimeoutMillis: 20_000,
      // Connections stay open, with their prepared statements, for the first second of a contest.
      idleTimeoutMillis: 0,
      keepAlive: true,
      keepAliveInitialDelayMillis: 60_000,
      // Prisma's adapter writes and reads instants as if the session were in UTC.
      options: '-c TimeZone=UTC',
    },
    stop: () => Promise.resolve(),
  }
}

/** Opens PostgreSQL or the embedded database, and brings it up to this release. */
export async function openDatabase(config: Config, log: Log): Promise<Connection> {
  const engine = config.databaseUrl
    ? postgresEngine(config.databaseUrl, config.databasePoolSize)
    : await (await import('./embedded.ts')).openEmbeddedEngine(config.dataDir)
  const connection = connect(engine, log)
  try {
    await connection.pool.query('SELECT 1').catch((error: Error & { code?: string }) => {
      const cause = withoutSecrets(error.message || String(error.code))
      throw new OperatorError(`Cannot reach the database (${cause}). Check DATABASE_URL.`)
    })
    await migrate(connection.pool)
  } catch (error) {
    await connection.close()
    throw error
  }
  return connection
}
