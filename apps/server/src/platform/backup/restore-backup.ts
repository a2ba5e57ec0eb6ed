import type pg from 'pg'
import type { Config } from '../config.ts'
import { applyMigration, type Migration, readMigrations } from '../database/migrate.ts'
import { OperatorError } from '../operator-error.ts'
import { sha256 } from '../secrets.ts'
import { checkBackupFile, type Header, readBackupFile } from './backup-file.ts'
import { lockEmptyTables, prepareTarget } from './empty-target.ts'
import { inLongTransaction, quote, type Table } from './tables.ts'

export interface RestoreOptions {
  mode: Config['mode']
  /** The last word before the commit: it throws to leave the target empty. */
  verify: (client: pg.ClientBase) => Promise<void>
  migrations?: Migration[]
}

function assertUsable(header: Header, known: Migration[], mode: Config['mode']): void {
  for (const [index, { name, checksum }] of header.migrations.entries()) {
    if (!known.some((migration) => migration.name === name)) {
      throw new OperatorError(
        `This backup is newer than this release (it has migration ${name}). Upgrade Champion Quiz.`,
      )
    }
    if (sha256(known[index]?.sql ?? '') !== checksum) {
      throw new OperatorError(`This backup was made with another version of migration ${name}.`)
    }
  }
  if (mode === 'production' && header.mode !== 'production') {
    throw new OperatorError(
      'This is a backup of a demo, which may hold play money and known passwords. Production refuses it.',
    )
  }
}

/** Values are loaded by position, so a table altered by hand would take them in the wrong places. */
function assertSameShape(header: Header, tables: Table[]): void {
  for (const { name, columns } of header.tables) {
    if (tables.find((table) => table.name === name)?.columns.join() !== columns.join()) {
      throw new OperatorError(
        `In this backup, table ${name} is not as its migrations make it: it has ${columns.join(', ')}.`,
      )
    }
  }
}

/**
 * Lifts the triggers, which would book each entry again, and the foreign keys, so that rows load
 * in any order. Returns the SQL that puts them back and checks the keys. Owning the tables is enough.
 */
async function liftGuards(client: pg.ClientBase, tables: Table[]): Promise<string> {
  const { rows } = await client.query<{ lift: string; replace: string }>(
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS lift,
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS replace
     FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY ($1::text[]::regclass[])
     UNION ALL
     SELECT format('ALTER TABLE %s DISABLE TRIGGER %I', tgrelid::regclass, tgname),
       format('ALTER TABLE %s ENABLE TRIGGER %I', tgrelid::regclass, tgname)
     FROM pg_trigger WHERE NOT tgisinternal AND tgenabled = 'O' AND tgrelid = ANY ($1::text[]::regclass[])`,
    [tables.map(({ name }) => quote(name))],
  )
  await client.query(rows.map(({ lift }) => lift).join(';'))
  return rows.map(({ replace }) => replace).join(';')
}

async function loadRows(client: pg.ClientBase, path: string): Promise<number> {
  let count = 0
  for await (const record of readBackupFile(path)) {
    if ('rows' in record) {
      const table = quote(record.table)
      await client.query(`INSERT INTO ${table} SELECT * FROM unnest($1::${table}[])`, [record.rows])
      count += record.rows.length
    } else {
      await client.query(
        `SELECT setval(to_regclass(quote_ident(name)), value)
         FROM json_to_recordset($1::json) AS saved (name text, value bigint)`,
        [JSON.stringify(record.sequences)],
      )
    }
  }
  return count
}

/** Loads a backup of this release or an older one into an empty database, wholly or not at all. */
export async function restoreBackup(
  pool: pg.Pool,
  path: string,
  { mode, verify, migrations = readMigrations() }: RestoreOptions,
): Promise<{ rows: number; createdAt: string }> {
  const header = await checkBackupFile(path)
  assertUsable(header, migrations, mode)
  await prepareTarget(pool, migrations, header.migrations.length)

  return inLongTransaction(pool, 'READ WRITE', async (client) => {
    const tables = await lockEmptyTables(client, migrations)
    assertSameShape(header, tables)
    const replaceGuards = await liftGuards(client, tables)
    await client.query('DELETE FROM installation')
    const rows = await loadRows(client, path)
    await client.query(`ANALYZE ${tables.map(({ name }) => quote(name)).join()}`)
    await client.query(replaceGuards)
    for (const later of migrations.slice(header.migrations.length)) {
      await applyMigration(client, later)
    }
    await verify(client)
    return { rows, createdAt: header.createdAt }
  })
}
