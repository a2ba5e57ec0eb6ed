import { CsvError, parse } from 'csv-parse/sync'
import { unguardFormula } from './formula-guard.ts'
import { countLineBreaks } from './lines.ts'
import { MAX_TABLE_COLUMNS, type TableRow } from './table.ts'
import { unreadable } from './unreadable.ts'

// csv-parse builds an error for each row that is not as wide as the first, which may be a title.
const ROWS_AT_ONCE = 100
const QUOTE = 0x22
/** Takes the place of a quote that is only text. */
const STAND_IN = '\x02'

interface Batch {
  /** `end` is the offset that follows the row. */
  rows: { cells: string[]; end: number; emptyLinesSoFar: number }[]
  /** Where the cell whose quotes stopped the parser starts, or the separator before it. */
  faultAt: number | null
}

function parseBatch(bytes: Buffer, separator: string): Batch {
  const rows: Batch['rows'] = []
  try {
    parse(bytes, {
      delimiter: separator,
      record_delimiter: ['\r\n', '\n', '\r'],
      ignore_last_delimiters: MAX_TABLE_COLUMNS + 1,
      relax_column_count: true,
      skip_empty_lines: true,
      trim: true,
      to: ROWS_AT_ONCE,
      on_record(cells, info) {
        rows.push({ cells, end: info.bytes, emptyLinesSoFar: info.empty_lines })
        return null
      },
    })
    return { rows, faultAt: null }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    return { rows, faultAt: Number(error.bytes) }
  }
}

/**
 * Makes text of the quotes of one cell, as in `"Germinal" est un roman`. The parser's own
 * `relax_quotes` lets a quote that is never closed merge two rows, and so two questions.
 */
function hideQuotes(bytes: Buffer, from: number, separator: string): void {
  const ends = Buffer.from(`${separator}\r\n`)
  const first = bytes.indexOf(QUOTE, from)
  for (let at = first; at < bytes.length && !ends.includes(bytes[at] ?? 0); at++) {
    if (bytes[at] === QUOTE) bytes.write(STAND_IN, at)
  }
}

/** The rows that are not empty, whatever their width and their stray quotes. */
export function* splitCsv(text: string, separator: string): Generator<TableRow> {
  let rest = Buffer.from(text)
  let nextLine = 1
  let faultsInRow = 0
  while (rest.length > 0) {
    const { rows, faultAt } = parseBatch(rest, separator)
    for (const { cells, emptyLinesSoFar } of rows) {
      const line = nextLine + emptyLinesSoFar
      nextLine += cells.reduce((lines, cell) => lines + countLineBreaks(cell), 1)
      if (!cells.some((cell) => cell.trim())) continue
      const kept = cells.slice(0, MAX_TABLE_COLUMNS)
      yield { line, cells: kept.map((cell) => unguardFormula(cell.replaceAll(STAND_IN, '"'))) }
    }
    const last = rows.at(-1)
    if (faultAt !== null) hideQuotes(rest, faultAt, separator)
    else if (!last) return
    faultsInRow = last ? 0 : faultsInRow + 1
    if (faultsInRow > MAX_TABLE_COLUMNS) {
      throw unreadable(`La ligne ${nextLine} contient trop de guillemets mal placés.`)
    }
    nextLine += last?.emptyLinesSoFar ?? 0
    rest = rest.subarray(last?.end ?? 0)
  }
}
