import { unreadable } from './unreadable.ts'

export const MAX_TABLE_ROWS = 200_000
export const MAX_TABLE_COLUMNS = 256
export const MAX_UNZIPPED_BYTES = 100_000_000

/** What bounds the memory that a file takes, whatever its size on disk. */
export interface TableLimits {
  rows: number
  unzippedBytes: number
}

export const TABLE_LIMITS: TableLimits = { rows: MAX_TABLE_ROWS, unzippedBytes: MAX_UNZIPPED_BYTES }

/**
 * What a workbook cell's text does not tell. `decimal`: its comma starts decimals, even in `1,125`.
 * `altered`: the spreadsheet lost what was typed (`1/2` made a date, a formula in error).
 * `media`: it also shows a picture.
 */
export type CellMark = 'decimal' | 'altered' | 'media'

export interface TableRow {
  /** From 1: the sheet's row, or the line of a text file on which the row starts. */
  line: number
  /** May have spaces around them. */
  cells: string[]
  marks?: Map<number, CellMark>
}

export interface Table {
  /** The sheet's name; null for a text file. */
  sheet: string | null
  /** Empty rows are left out. */
  rows: TableRow[]
}

export function cellAt(row: TableRow, column: number | null): string {
  return column === null ? '' : (row.cells[column] ?? '').trim()
}

/** `ligne 12`, with the sheet when the workbook has several. */
export function placeOf(row: TableRow, table: Table, tables: readonly Table[]): string {
  return `${tables.length > 1 ? `feuille « ${table.sheet} », ` : ''}ligne ${row.line}`
}

export function checkRowCount(count: number, { rows }: TableLimits): void {
  if (count <= rows) return
  const limit = String(rows).replace(/\B(?=(\d{3})+$)/g, ' ')
  throw unreadable(`Le tableau dépasse ${limit} lignes. Divisez-le en plusieurs fichiers.`)
}

/** The most frequent number of cells in a row, the larger on a tie, and how many rows have it. */
export function usualWidth(rows: readonly TableRow[]): { width: number; count: number } {
  const counts = new Map<number, number>()
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1)
  let usual = { width: 0, count: 0 }
  for (const [width, count] of counts) {
    if (count > usual.count || (count === usual.count && width > usual.width)) {
      usual = { width, count }
    }
  }
  return usual
}

export const SHIFTED_ROW =
  'Cette ligne a plus de cellules que l’en-tête : mettez entre guillemets les textes qui contiennent le séparateur.'

/** Tells, under a header, the rows in which an unquoted separator pushed cells out of place. */
export function shiftDetector(table: Table): (header: TableRow) => (row: TableRow) => boolean {
  // Some programs end every row but the header with a separator.
  const { width } = usualWidth(table.rows)
  return (header) => {
    const named = header.cells.length
    return ({ cells }) =>
      table.sheet === null &&
      (cells.length > Math.max(named, width) || cells.slice(named).some((cell) => cell.trim()))
  }
}
