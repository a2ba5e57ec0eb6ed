import type pg from 'pg'
import { migrate, type Migration } from '../database/migrate.ts'
import { OperatorError } from '../operator-error.ts'
import { HISTORY, inLongTransaction, namedIn, quote, readTables, type Table } from './tables.ts'

/** Any command marks a database with its mode, so that row alone leaves it empty. */
async function assertEmpty(client: pg.ClientBase, tables: Table[]): Promise<void> {
  for (const { name } of tables) {
    if (name === 'installation') continue
    if ((await client.query(`SELECT 1 FROM ${quote(name)} LIMIT 1`)).rows.length > 0) {
      throw new OperatorError(
        `The database is not empty (${name} has rows). Restore into a new one, before any server starts on it.`,
      )
    }
  }
}

/** Returns the product's tables, which stay empty and locked until the transaction ends. */
export async function lockEmptyTables(client: pg.ClientBase, known: Migration[]): Promise<Table[]> {
  const tables = namedIn(known, await readTables(client))
  await client.query(`LOCK ${[HISTORY, ...tables.map(({ name }) => quote(name))].join()}`)
  await assertEmpty(client, tables)
  return tables
}

async function undoMigrations(client: pg.ClientBase, known: Migration[]): Promise<void> {
  const tables = await lockEmptyTables(client, known)
  await client.query(`DROP TABLE ${tables.map(({ name }) => quote(name)).join()} CASCADE`)
  // Not DROP SCHEMA, which takes its owner and would lose its grants.
  const { rows } = await client.query<{ name: string; object: string }>(
    `SELECT proname AS name, 'ROUTINE IF EXISTS ' || oid::regprocedure AS object FROM pg_proc
     WHERE pronamespace = current_schema()::regnamespace
     UNION ALL
     SELECT typname, 'TYPE IF EXISTS ' || oid::regtype FROM pg_type
     WHERE typnamespace = current_schema()::regnamespace AND typtype = 'e'`,
  )
  for (const { object } of namedIn(known, rows)) await client.query(`DROP ${object} CASCADE`)
  await client.query(`DELETE FROM ${HISTORY}`)
}

async function countApplied(client: pg.ClientBase): Promise<number> {
  const history = await client.query('SELECT 1 WHERE to_regclass($1) IS NOT NULL', [HISTORY])
  return history.rows.length && (await client.query(`SELECT id FROM ${HISTORY}`)).rows.length
}

/**
 * Gives an empty database the first `count` of the `known` migrations, and refuses any other.
 * They commit before rows are loaded, as PostgreSQL refuses an enum value added in the same
 * transaction.
 */
export async function prepareTarget(
  pool: pg.Pool,
  known: Migration[],
  count: number,
): Promise<void> {
  const applied = await inLongTransaction(pool, 'READ WRITE', async (client) => {
    await assertEmpty(client, await readTables(client))
    return countApplied(client)
  })
  if (applied > count) {
    // Refuses a history that this release does not know, and so could not undo.
    await migrate(pool, known)
    await inLongTransaction(pool, 'READ WRITE', (client) => undoMigrations(client, known))
  }
  await migrate(pool, known.slice(0, count))
}
