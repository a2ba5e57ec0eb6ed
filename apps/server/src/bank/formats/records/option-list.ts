const POSTGRES_ELEMENT = /\s*(?:"((?:[^"\\]|\\.)*)"\s*|([^\s",{}][^",{}]*))(?:,|\}$)/sy
// Six options of 200 characters, all escaped, fit well within this.
const MAX_CELL_LENGTH = 10_000

function parsePostgresArray(cell: string): string[] | null {
  const options: string[] = []
  POSTGRES_ELEMENT.lastIndex = 1
  while (POSTGRES_ELEMENT.lastIndex < cell.length) {
    const match = POSTGRES_ELEMENT.exec(cell)
    if (!match) return null
    const [, quoted, bare = ''] = match
    options.push(quoted?.replace(/\\(.)/gs, '$1') ?? (bare.trim() === 'NULL' ? '' : bare))
  }
  return cell.endsWith('}') ? options : null
}

function parseJsonArray(cell: string): unknown[] | null {
  try {
    const value: unknown = JSON.parse(cell)
    return Array.isArray(value) ? value : null
  } catch {
    return null
  }
}

/** The options held in one cell: `["a","b"]`, PostgreSQL's `{a,"b c"}`, `a|b`, or one per line. */
export function parseOptionList(cell: string): unknown[] | null {
  if (cell.length > MAX_CELL_LENGTH) return null
  if (cell.startsWith('[')) return parseJsonArray(cell)
  if (cell.startsWith('{')) return parsePostgresArray(cell)
  if (cell.includes('\n')) return cell.split('\n').filter((line) => line.trim())
  return cell.includes('|') ? cell.split('|') : null
}
