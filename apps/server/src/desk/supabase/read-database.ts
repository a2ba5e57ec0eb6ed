import { SECOND } from '@champion/shared/time'
import pg from 'pg'
import { withoutSecrets } from '../../platform/log.ts'
import { OperatorError } from '../../platform/operator-error.ts'
import { createGatherer, type Gatherer, type OldRow } from './gather-rows.ts'
import { OLD_TABLES, type OldSite, type OldTable } from './old-site.ts'
import { textOf } from './old-values.ts'

const ROWS_AT_ONCE = 2000

async function readTable(
  client: pg.Client,
  { site, add }: Gatherer,
  table: OldTable,
): Promise<void> {
  const name = `${table === 'users' ? 'auth' : 'public'}.${table}`
  if (!(await client.query('SELECT WHERE to_regclass($1) IS NOT NULL', [name])).rowCount) return
  const source = { name, table, rows: 0 }
  site.sources.push(source)
  await client.query(
    `DECLARE old_rows CURSOR FOR SELECT to_jsonb(whole_row) AS row FROM ${name} whole_row`,
  )
  for (let hasMore = true; hasMore;) {
    const { rows } = await client.query<{ row: OldRow }>(`FETCH ${ROWS_AT_ONCE} FROM old_rows`)
    for (const { row } of rows) {
      source.rows++
      add(
        table,
        row,
        `${name}, ${textOf(row.id) ? `id ${textOf(row.id)}` : `ligne ${source.rows}`}`,
      )
    }
    hasMore = rows.length === ROWS_AT_ONCE
  }
  await client.query('CLOSE old_rows')
}

/** One read-only snapshot. A role that row security would hide rows from gets an error instead. */
export async function readOldDatabase(url: string): Promise<OldSite> {
  const gatherer = createGatherer()
  let client: pg.Client | undefined
  try {
    client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 20 * SECOND })
    await client.on('error', () => undefined).connect()
    await client.query(`BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY;
      SET LOCAL row_security = off; SET LOCAL TimeZone = UTC`)
    for (const table of Object.keys(OLD_TABLES))
      await readTable(client, gatherer, table as OldTable)
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException
    throw new OperatorError(
      `Cannot read the old database (${withoutSecrets(message || String(code))}).`,
    )
  } finally {
    await client?.end()
  }
  return gatherer.site
}
