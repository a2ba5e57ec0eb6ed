import { setImmediate as endOfTurn } from 'node:timers/promises'
import { Prisma } from './generated/client.ts'
import type { HotSql } from './hot-sql.ts'

interface Gathering {
  keys: string[]
  rows: Promise<Map<number, unknown>>
}

/** `select` reads the row of `wanted.key`, a text. The first caller's is used for all. */
export type GatheredRead = (lane: HotSql, key: string, select: () => Prisma.Sql) => Promise<unknown>

/**
 * Reads one row by its key, or undefined. The keys asked for in one turn of the event loop share a
 * statement, so a crowd costs few round trips. Nothing is kept: each read starts after its call.
 */
export function createGatheredRead(): GatheredRead {
  const open = new WeakMap<HotSql, Gathering>()

  async function read(lane: HotSql, keys: string[], select: () => Prisma.Sql): Gathering['rows'] {
    await endOfTurn()
    open.delete(lane)
    // The limit keeps it one index lookup a key, whatever the planner believes of the table. The
    // inner SELECT hides how many keys there are: knowing it, PostgreSQL would plan every call anew.
    const rows = (await lane(Prisma.sql`
      SELECT wanted.place::int, found.*
      FROM unnest((SELECT ${keys}::text[])) WITH ORDINALITY wanted(key, place),
        LATERAL (${select()} LIMIT 1) found`)) as {
      place: number
    }[]
    return new Map(rows.map((row) => [row.place, row]))
  }

  return async (lane, key, select) => {
    let gathering = open.get(lane)
    if (!gathering) {
      const keys: string[] = []
      gathering = { keys, rows: read(lane, keys, select) }
      open.set(lane, gathering)
    }
    const place = gathering.keys.push(key)
    return (await gathering.rows).get(place)
  }
}
