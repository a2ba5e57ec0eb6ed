import { randomUUID } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { HOUR } from '@champion/shared/time'
import type pg from 'pg'
import { OperatorError } from '../operator-error.ts'
import { packagePath } from '../package-root.ts'
import { sha256 } from '../secrets.ts'
import { extendDeadlineSql } from './deadline-client.ts'

export interface Migration {
  name: string
  sql: string
}

// The lock and the table are Prisma's own, so `prisma migrate status` reads our history.
const MIGRATION_LOCK = 72_707_369
const HISTORY_TABLE = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`

export function readMigrations(): Migration[] {
  return readdirSync(packagePath('prisma', 'migrations'))
    .filter((name) => /^\d/.test(name))
    .sort()
    .map((name) => ({
      name,
      sql: readFileSync(packagePath('prisma', 'migrations', name, 'migration.sql'), 'utf8'),
    }))
}

/** The migrations not applied yet. Refuses a history that this release does not have. */
async function pendingMigrations(client: pg.ClientBase, known: Migration[]): Promise<Migration[]> {
  const { rows } = await client.query<{ name: string; checksum: string }>(
    'SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL',
  )
  for (const { name, checksum } of rows) {
    const migration = known.find((candidate) => candidate.name === name)
    if (!migration) {
      throw new OperatorError(
        `This database is newer than this release (it has migration ${name}). Upgrade Champion Quiz.`,
      )
    }
    if (sha256(migration.sql) !== checksum) {
      throw new OperatorError(
        `Migration ${name} was edited after it was applied. Restore the file.`,
      )
    }
  }
  return known.filter(({ name }) => !rows.some((row) => row.name === name))
}

/** Runs inside the caller's transaction. */
export async function applyMigration(client: pg.ClientBase, migration: Migration): Promise<void> {
  await client.query(migration.sql)
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, now(), 1)`,
    [randomUUID(), sha256(migration.sql), migration.name],
  )
}

export async function migrate(pool: pg.Pool, known = readMigrations()): Promise<void> {
  const client = await pool.connect()
  try {
    // A lock held by the transaction, not the session, also works through a pooler.
    for (let isDone = false; !isDone;) {
      await client.query('BEGIN')
      await client.query(extendDeadlineSql(HOUR))
      await client.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK])
      await client.query(HISTORY_TABLE)
      const [next] = await pendingMigrations(client, known)
      if (next) await applyMigration(client, next)
      else isDone = true
      await client.query('COMMIT')
    }
  } catch (error) {
    await client.query('ROLLBACK')
    throw error
  } finally {
    client.release()
  }
}
