import pg from 'pg'
import type { Migration } from '../database/migrate.ts'

export const HISTORY = '_prisma_migrations'
export const quote = (name: string): string => pg.escapeIdentifier(name)

export interface Table {
  name: string
  columns: string[]
  hasBytes: boolean
}

/** Every table but the history of migrations and those of extensions. */
export async function readTables(client: pg.ClientBase): Promise<Table[]> {
  const { rows } = await client.query<Table>(
    `SELECT c.relname AS name, array_agg(a.attname::text ORDER BY a.attnum) AS columns,
       bool_or(a.atttypid = 'bytea'::regtype) AS "hasBytes"
     FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped
     WHERE c.relnamespace = current_schema()::regnamespace AND c.relkind = 'r' AND c.relname <> $1
       AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = c.oid AND deptype = 'e')
     GROUP BY 1 ORDER BY 1`,
    [HISTORY],
  )
  return rows
}

/** Leaves out what an operator keeps beside the product's own objects. */
export function namedIn<Named extends { name: string }>(
  migrations: Migration[],
  objects: Named[],
): Named[] {
  const words = new Set(migrations.flatMap(({ sql }) => sql.match(/\w+/g) ?? []))
  return objects.filter(({ name }) => words.has(name))
}

/** Runs `work` in a transaction with no time limit, where values have one text form. */
export async function inLongTransaction<Result>(
  pool: pg.Pool,
  mode: 'READ WRITE' | 'ISOLATION LEVEL REPEATABLE READ, READ ONLY',
  work: (client: pg.ClientBase) => Promise<Result>,
): Promise<Result> {
  const client = await pool.connect()
  try {
    await client.query(`BEGIN ${mode};
      SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0;
      SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = postgres; SET LOCAL TimeZone = UTC;
      SET LOCAL extra_float_digits = 3; SET LOCAL bytea_output = hex`)
    const result = await work(client)
    await client.query('COMMIT')
    return result
  } catch (error) {
    // A lost connection has rolled back already, and `error` says more.
    await client.query('ROLLBACK').catch(() => undefined)
    throw error
  } finally {
    client.release()
  }
}
