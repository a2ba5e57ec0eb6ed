import { unguardFormula } from './formula-guard.ts'
import { countLineBreaks } from './lines.ts'
import { MAX_TABLE_COLUMNS, type TableRow } from './table.ts'

interface Cell {
  value: string
  /** The index of the separator or line break that follows. */
  end: number
}

function endsCell(character: string | undefined, separator: string): boolean {
  return character === separator || character === '\n' || character === '\r' || !character
}

function skipSpaces(text: string, from: number): number {
  let index = from
  while (text[index] === ' ') index++
  return index
}

/** Null when the quotes do not wrap the whole cell, as in `"Germinal" est un roman`. */
function quotedCell(text: string, start: number, separator: string): Cell | null {
  const open = skipSpaces(text, start)
  if (text[open] !== '"') return null
  let close = text.indexOf('"', open + 1)
  while (close !== -1 && text[close + 1] === '"') close = text.indexOf('"', close + 2)
  if (close === -1) return null
  const end = skipSpaces(text, close + 1)
  if (!endsCell(text[end], separator)) return null
  return { value: text.slice(open + 1, close).replaceAll('""', '"'), end }
}

function plainCell(text: string, start: number, separator: string): Cell {
  let end = start
  while (!endsCell(text[end], separator)) end++
  return { value: text.slice(start, end), end }
}

/**
 * RFC 4180, tolerant of stray quotes and uneven rows. Empty rows are left out.
 * csv-parse builds an error for every uneven row, so one title line makes it four times slower.
 */
export function* splitCsv(text: string, separator: string): Generator<TableRow> {
  let line = 1
  let index = 0
  while (index < text.length) {
    const row: TableRow = { line, cells: [] }
    do {
      const quoted = quotedCell(text, index, separator)
      if (quoted) line += countLineBreaks(quoted.value)
      const { value, end } = quoted ?? plainCell(text, index, separator)
      if (row.cells.length < MAX_TABLE_COLUMNS) row.cells.push(unguardFormula(value))
      index = end + 1
    } while (text[index - 1] === separator)
    if (text[index - 1] === '\r' && text[index] === '\n') index++
    line++
    if (row.cells.some((cell) => cell.trim())) yield row
  }
}
