import type pg from 'pg'
import { sha256 } from '../secrets.ts'
import type { Prisma } from './generated/client.ts'

/**
 * Runs one statement outside any transaction, prepared once where the engine allows. It is for what
 * runs thousands of times a second, where planning and Prisma's own work would outweigh the query.
 * The text of `statement` must not vary with its values. Its rows go through `parseRows`.
 */
export type HotSql = (statement: Prisma.Sql) => Promise<unknown[]>

export function createHotSql(pool: pg.Pool, prepares: boolean): HotSql {
  const names = new Map<string, string>()

  return async ({ text, values }: Prisma.Sql) => {
    let name = names.get(text)
    if (prepares && !name) {
      name = sha256(text).slice(0, 32)
      names.set(text, name)
    }
    return (await pool.query<object>({ name, text, values })).rows
  }
}
