// What a statement costs, in rows and not in time. PostgreSQL only.
import { onTestFinished } from 'vitest'
import { type Deps, inTransaction } from '../platform/deps.ts'
import type { TestApp } from './test-app.ts'

/** Plans follow a table's statistics, so neither an earlier test nor autovacuum may choose those. */
export async function analyzeOnly({ pool }: TestApp, table: string, fill: () => Promise<unknown>) {
  const empty = `TRUNCATE ${table} CASCADE`
  await pool.query(`ALTER TABLE ${table} SET (autovacuum_enabled = false); ${empty}`)
  onTestFinished(async () => {
    await pool.query(`${empty}; ALTER TABLE ${table} RESET (autovacuum_enabled)`)
  })
  await fill()
  await pool.query(`ANALYZE ${table}`)
}

/** Runs `work` in a transaction, whose own statistics say how much of the table and its indexes it read. */
export function rowsRead(app: TestApp, table: string, work: (deps: Deps) => Promise<unknown>) {
  return inTransaction(app.deps, async ({ db }) => {
    const read = async () => {
      const [{ rows }] = await db.$queryRaw<[{ rows: number }]>`
        SELECT sum(pg_stat_get_xact_tuples_returned(oid))::int AS rows FROM pg_class
        WHERE starts_with(relname, ${table})`
      return rows
    }
    const before = await read()
    await work({ ...app.deps, db: db as TestApp['db'] })
    return (await read()) - before
  })
}
