export const PAGE_SIZE = 20

export interface Page<Item> {
  items: Item[]
  nextCursor: string | null
}

/** Cuts `PAGE_SIZE + 1` rows down to a page; the extra row only shows that there are more. */
export function toPage<Row, Item>(
  rows: Row[],
  cursorOf: (row: Row) => bigint | number | string,
  toItem: (row: Row) => Item,
): Page<Item> {
  const last = rows.length > PAGE_SIZE ? rows[PAGE_SIZE - 1] : undefined
  return {
    items: rows.slice(0, PAGE_SIZE).map(toItem),
    nextCursor: last ? String(cursorOf(last)) : null,
  }
}
