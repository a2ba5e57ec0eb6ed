import { usualWidth, type Table, type TableRow } from '../../../platform/files/table.ts'
import { headerScore } from './statement-columns.ts'

/** A table cut at its header. */
export interface StatementSheet {
  table: Table
  /** The header's row or, when the table has none, its first row of data. */
  reference: TableRow
  headers: string[]
  score: number
  titles: TableRow[]
  body: TableRow[]
}

const HEADER_SEARCH_ROWS = 100
export const MIN_HEADER_SCORE = 2

/** Two columns of one name are told apart by the row above, whose cells may span several. */
function withGroups(names: readonly string[], above: readonly string[] = []): string[] {
  const groupOf = (column: number): string =>
    above
      .slice(0, column + 1)
      .findLast((cell) => cell.trim())
      ?.trim() ?? ''
  return names.map((name, column) => {
    const hasTwin = names.some((other, at) => other === name && groupOf(at) !== groupOf(column))
    return hasTwin ? `${groupOf(column)} ${name}`.trim() : name
  })
}

export function cutAtHeader(table: Table): StatementSheet {
  const { rows } = table
  const { width } = usualWidth(rows.filter(({ cells }) => cells.length > 1))
  const top = rows.slice(0, HEADER_SEARCH_ROWS)
  const scores = top.map(({ cells }) => headerScore(cells))
  const score = Math.max(...scores)
  const filled = top.map(({ cells }) => cells.filter((cell) => cell.trim()).length)
  // Under unknown names, the header is the first row as full as any, unless it holds figures.
  const index =
    score >= MIN_HEADER_SCORE ? scores.indexOf(score) : filled.indexOf(Math.max(...filled))
  const reference = rows[index] ?? { line: 0, cells: [] }
  const named = score >= MIN_HEADER_SCORE || !reference.cells.some((cell) => /\d{3}/.test(cell))
  const headers = Array.from(
    { length: named ? reference.cells.length : Math.max(width, reference.cells.length) },
    (_, column) => (named && reference.cells[column]?.trim()) || `Colonne ${column + 1}`,
  )
  const start = named ? index + 1 : 0
  return {
    table,
    reference,
    headers: withGroups(headers, rows[index - 1]?.cells),
    score,
    titles: named ? rows.slice(0, index) : [],
    body: rows.slice(start),
  }
}
