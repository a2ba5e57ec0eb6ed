import { setImmediate as endOfTurn } from 'node:timers/promises'
import { within } from '../within.ts'
import { Prisma } from './generated/client.ts'
import type { HotSql } from './hot-sql.ts'

interface Gathering {
  keys: string[]
  rows: Promise<Map<number, unknown>>
}

/** `select` reads the row of `wanted.key`, a text. The first caller's is used for all. */
export type GatheredRead = (lane: HotSql, key: string, select: () => Prisma.Sql) => Promise<unknown>

/** A statement that is stuck must not hold up the next. */
const MAX_WAIT_MS = 50

async function readAll(lane: HotSql, keys: string[], select: Prisma.Sql): Gathering['rows'] {
  // The limit keeps it one index lookup a key, whatever the planner believes of the table. The
  // inner SELECT hides how many keys there are: knowing it, PostgreSQL would plan every call anew.
  const rows = (await lane(Prisma.sql`
    SELECT wanted.place::int, found.*
    FROM unnest((SELECT ${keys}::text[])) WITH ORDINALITY wanted(key, place),
      LATERAL (${select} LIMIT 1) found`)) as { place: number }[]
  return new Map(rows.map((row) => [row.place, row]))
}

/**
 * Reads one row by its key, or undefined. The keys asked for while a statement runs share the next,
 * so the busier the database, the fewer it gets. Nothing is kept: each read starts after its call.
 */
export function createGatheredRead(): GatheredRead {
  const open = new WeakMap<HotSql, Gathering>()
  const latest = new WeakMap<HotSql, Gathering['rows']>()

  async function read(lane: HotSql, keys: string[], select: () => Prisma.Sql): Gathering['rows'] {
    const previous = latest.get(lane)
    if (previous) await within(MAX_WAIT_MS, previous).catch(() => null)
    await endOfTurn()
    open.delete(lane)
    const rows = readAll(lane, keys, select())
    latest.set(lane, rows)
    return rows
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
