import { setImmediate } from 'node:timers/promises'

const BATCH = 1000

/** Visits every item, handing the event loop back between batches so that players are served. */
export async function forEachPaced<Item>(
  items: Iterable<Item>,
  visit: (item: Item) => void,
): Promise<void> {
  let count = 0
  for (const item of items) {
    visit(item)
    if (++count % BATCH === 0) await setImmediate()
  }
}
