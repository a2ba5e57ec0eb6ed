import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { PGlite } from '@electric-sql/pglite'
import pg from 'pg'
import { connect, type Connection } from '../platform/database/database.ts'
import { embeddedEngine } from '../platform/database/embedded.ts'
import { migrate } from '../platform/database/migrate.ts'
import { postgresEngine } from '../platform/database/postgres.ts'
import { createLog } from '../platform/log.ts'
import { SNAPSHOT } from './global-setup.ts'

const serverUrl = process.env.TEST_DATABASE_URL

/** The embedded database has one connection, so a race proves something only when this is true. */
export const isPostgres = serverUrl !== undefined

/** The URL of a new, empty database on the test cluster. */
export async function createPostgresDatabase(url = serverUrl!) {
  const name = `test_${randomUUID().replaceAll('-', '')}`
  const client = new pg.Client(url)
  await client.connect()
  await client.query(`CREATE DATABASE ${name}`)
  await client.end()
  return Object.assign(new URL(url), { pathname: name }).href
}

/** A database with no table yet, on whichever engine the run uses. */
export async function openBlankDatabase(): Promise<Connection & { url: string | undefined }> {
  const url = isPostgres ? await createPostgresDatabase() : undefined
  const engine = url
    ? postgresEngine(url, 28)
    : await embeddedEngine(await PGlite.create({ loadDataDir: new Blob([readFileSync(SNAPSHOT)]) }))
  return { ...connect(engine, createLog('silent')), url }
}

let shared: ReturnType<typeof openBlankDatabase> | undefined

/** This worker's migrated database, emptied of every row. */
export async function resetDatabase() {
  shared ??= openBlankDatabase().then(async (connection) => {
    await migrate(connection.pool)
    return connection
  })
  const connection = await shared
  await connection.pool.query(`DO $$
    DECLARE name text;
    BEGIN
      -- Switches off triggers, the ledger's and the foreign keys' alike.
      SET LOCAL session_replication_role = replica;
      FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> '_prisma_migrations' LOOP
        EXECUTE format('DELETE FROM %I', name);
      END LOOP;
    END $$`)
  return connection
}
