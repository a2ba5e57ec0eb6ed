import type pg from 'pg'
import { sha256 } from '../secrets.ts'
import type { Prisma } from './generated/client.ts'

/**
 * Runs one statement, prepared once per connection and outside any transaction. It is for what
 * every request or answer does, where planning and Prisma's own work would outweigh the query.
 * The text of `statement` must not vary with its values.
 */
export type HotSql = <Row extends pg.QueryResultRow>(statement: Prisma.Sql) => Promise<Row[]>

export function createHotSql(pool: pg.Pool): HotSql {
  const names = new Map<string, string>()
  // The embedded database keeps its prepared statements when its one connection is replaced.
  const prepares = pool.options.stream === undefined

  return async <Row extends pg.QueryResultRow>({ text, values }: Prisma.Sql) => {
    let name = names.get(text)
    if (prepares && !name) {
      name = sha256(text).slice(0, 32)
      names.set(text, name)
    }
    return (await pool.query<Row>({ name, text, values })).rows
  }
}
