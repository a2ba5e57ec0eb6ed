import type pg from 'pg'
import { readMigrations } from '../database/migrate.ts'
import { type Batch, type Header, writeBackupFile } from './backup-file.ts'
import { HISTORY, inLongTransaction, namedIn, quote, readTables, type Table } from './tables.ts'

const BATCH_ROWS = 500
/** A row of a book holds 256 kB. */
const BATCH_ROWS_WITH_BYTES = 2

async function readHeader(client: pg.ClientBase, tables: Table[], now: Date): Promise<Header> {
  const installation = await client.query<{ mode: string }>('SELECT mode FROM installation')
  const migrations = await client.query<Header['migrations'][number]>(
    `SELECT migration_name AS name, checksum FROM ${HISTORY} WHERE finished_at IS NOT NULL ORDER BY 1`,
  )
  // Sequences ignore the snapshot, so they are at least as far on as the rows.
  const sequences = await client.query<Header['sequences'][number]>(
    `SELECT sequencename AS name, last_value::text AS value FROM pg_sequences
     WHERE schemaname = current_schema() AND last_value IS NOT NULL`,
  )
  return {
    createdAt: now.toISOString(),
    mode: installation.rows[0]?.mode ?? 'demo',
    migrations: migrations.rows,
    tables: tables.map(({ name, columns }) => ({ name, columns })),
    sequences: sequences.rows,
  }
}

async function* readBatches(client: pg.ClientBase, table: Table): AsyncGenerator<Batch> {
  await client.query(
    `DECLARE backup NO SCROLL CURSOR FOR SELECT ROW(t.*)::text AS row FROM ${quote(table.name)} t`,
  )
  const fetch = `FETCH ${table.hasBytes ? BATCH_ROWS_WITH_BYTES : BATCH_ROWS} FROM backup`
  for (;;) {
    const { rows } = await client.query<{ row: string }>(fetch)
    if (rows.length === 0) break
    yield { table: table.name, rows: rows.map(({ row }) => row) }
  }
  await client.query('CLOSE backup')
}

/** Saves one snapshot of the database, which may be in use. Returns the number of rows. */
export function createBackup(
  pool: pg.Pool,
  path: string,
  now: Date,
  migrations = readMigrations(),
): Promise<number> {
  return inLongTransaction(pool, 'ISOLATION LEVEL REPEATABLE READ, READ ONLY', async (client) => {
    const tables = namedIn(migrations, await readTables(client))
    // Holds back a migration, and nothing else.
    await client.query(`LOCK ${tables.map(({ name }) => quote(name)).join()} IN ACCESS SHARE MODE`)
    let count = 0
    async function* batches(): AsyncGenerator<Batch> {
      for (const table of tables) {
        for await (const batch of readBatches(client, table)) {
          count += batch.rows.length
          yield batch
        }
      }
    }
    await writeBackupFile(path, await readHeader(client, tables, now), batches())
    return count
  })
}
