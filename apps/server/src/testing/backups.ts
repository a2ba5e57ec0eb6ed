import type pg from 'pg'
import { assertLedgerIsRight } from '../cli/backup.ts'
import { createHttpApp } from '../http.ts'
import { restoreBackup, type RestoreOptions } from '../platform/backup/restore-backup.ts'
import { type Connection, lanesOf } from '../platform/database/database.ts'
import { openInstallation } from '../platform/installation.ts'
import type { TestApp } from './test-app.ts'

export const restore = (pool: pg.Pool, path: string, options: Partial<RestoreOptions> = {}) =>
  restoreBackup(pool, path, { mode: 'production', verify: assertLedgerIsRight, ...options })

/** Every row of every table, as sorted JSON: not the form that a backup uses. */
export async function readEveryTable(pool: pg.Pool) {
  const { rows: tables } = await pool.query(
    `SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> '_prisma_migrations' ORDER BY 1`,
  )
  const content: Record<string, string[]> = {}
  for (const { tablename } of tables) {
    const { rows } = await pool.query(`SELECT row_to_json(t)::text AS json FROM "${tablename}" t`)
    content[tablename] = rows.map(({ json }) => json as string).sort()
  }
  return content
}

/** Constraints, triggers, indexes, functions and enums, each with its state. */
export async function readGuards(pool: pg.Pool) {
  const { rows } = await pool.query(`
    SELECT concat_ws(' ', conrelid::regclass, conname, pg_get_constraintdef(oid), convalidated) AS guard
      FROM pg_constraint WHERE connamespace = 'public'::regnamespace
    UNION ALL SELECT concat_ws(' ', tgrelid::regclass, tgfoid::regproc, tgenabled) FROM pg_trigger
    UNION ALL SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
    UNION ALL SELECT proname FROM pg_proc WHERE pronamespace = 'public'::regnamespace
    UNION ALL SELECT concat_ws(' ', enumtypid::regtype, enumlabel) FROM pg_enum
    ORDER BY 1`)
  return rows.map(({ guard }) => guard as string)
}

export async function readFigures(pool: pg.Pool) {
  const tables = Object.entries(await readEveryTable(pool))
  const { rows } = await pool.query('SELECT id, balance FROM users ORDER BY id')
  return {
    rowCounts: Object.fromEntries(tables.map(([name, content]) => [name, content.length])),
    balances: Object.fromEntries(rows.map(({ id, balance }) => [id, balance])),
  }
}

/** The real server, with the clock and mailer of `app`, on another database. */
export async function serveFrom(app: TestApp, connection: Connection) {
  const { secret } = await openInstallation(connection.db, app.deps.config, app.clock.now())
  const deps = { ...app.deps, ...lanesOf(connection), secret }
  const http = createHttpApp(deps, { handleUpdate: null, isOverloaded: () => false })
  return {
    deps,
    call: async (procedure: string, input: object, token = '') => {
      const response = await http.request(`/trpc/${procedure}`, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json', Authorization: `Bearer ${token}` },
        body: JSON.stringify(input),
      })
      if (!response.ok) throw new Error(`${procedure}: ${await response.text()}`)
      return ((await response.json()) as any).result.data
    },
  }
}
