import { setImmediate as endOfTurn } from 'node:timers/promises'
import { within } from '../within.ts'
import { Prisma } from './generated/client.ts'
import type { HotSql } from './hot-sql.ts'

/** A statement that is stuck must not hold up the next. */
const MAX_WAIT_MS = 50

/** Each has the `place` of its item, counted from 1. */
type Rows = Promise<unknown[]>

/**
 * Items that come while a statement runs share the next, so the busier the database, the fewer
 * statements it gets. Each starts after its items' calls. Resolves to the item's row, if it has one.
 */
export function gather<Item>(
  run: (lane: HotSql, items: [Item, ...Item[]]) => Rows,
): (lane: HotSql, item: Item) => Promise<unknown> {
  const open = new WeakMap<HotSql, { items: Item[]; rows: Promise<Map<number, unknown>> }>()
  const latest = new WeakMap<HotSql, Rows>()

  async function runSoon(lane: HotSql, items: [Item, ...Item[]]): Promise<Map<number, unknown>> {
    const previous = latest.get(lane)
    if (previous) await within(MAX_WAIT_MS, previous).catch(() => null)
    await endOfTurn()
    open.delete(lane)
    const rows = run(lane, items)
    latest.set(lane, rows)
    return new Map(((await rows) as { place: number }[]).map((row) => [row.place, row]))
  }

  return async (lane, item) => {
    const gathering = open.get(lane)
    if (gathering) {
      const place = gathering.items.push(item)
      return (await gathering.rows).get(place)
    }
    const items: [Item] = [item]
    const rows = runSoon(lane, items)
    open.set(lane, { items, rows })
    return (await rows).get(1)
  }
}

/** The inner SELECT hides its length: knowing it, PostgreSQL would plan every call anew. */
export const listSql = (texts: string[]): Prisma.Sql => Prisma.sql`(SELECT ${texts}::text[])`

interface Wanted {
  key: string
  /** Reads the row of `wanted.key`, a text. The first caller's is used for all. */
  select: () => Prisma.Sql
}

export function createGatheredRead(): (lane: HotSql, wanted: Wanted) => Promise<unknown> {
  // The limit keeps it one index lookup a key, whatever the planner believes of the table.
  return gather((lane, wanted) =>
    lane(Prisma.sql`
      SELECT wanted.place::int, found.*
      FROM unnest(${listSql(wanted.map(({ key }) => key))}) WITH ORDINALITY wanted(key, place),
        LATERAL (${wanted[0].select()} LIMIT 1) found`),
  )
}
