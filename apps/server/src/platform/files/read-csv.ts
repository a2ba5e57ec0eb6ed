import { splitCsv } from './split-csv.ts'
import { checkRowCount, TABLE_LIMITS, usualWidth, type Table, type TableRow } from './table.ts'

/** Says whether a row, split one way, is one that the caller knows: its header, usually. */
export type RowTest = (cells: readonly string[]) => boolean

const SEPARATORS = ['\t', ';', ',', '|']
const SAMPLE_ROWS = 100
const SAMPLE_CHARACTERS = 200_000
const DECLARED_SEPARATOR = /^"?sep=([^\r\n])"?[;,\t ]*(?=[\r\n])/i

function sampleRows(text: string, separator: string): TableRow[] {
  const rows: TableRow[] = []
  for (const row of splitCsv(text.slice(0, SAMPLE_CHARACTERS), separator)) {
    if (rows.push(row) === SAMPLE_ROWS) break
  }
  return rows
}

/** Many rows of one width. Width counts only up to four, so commas in long texts do not win. */
function regularity(rows: readonly TableRow[]): number {
  const { width, count } = usualWidth(rows.filter(({ cells }) => cells.length > 1))
  return count * Math.min(width, 4)
}

/** The separator under which `isKnown` accepts one of the first rows, if there is one. */
export function findSeparator(text: string, isKnown: RowTest): string | undefined {
  return SEPARATORS.find((separator) =>
    sampleRows(text, separator).some(({ cells }) => isKnown(cells)),
  )
}

function mostRegularSeparator(text: string): string {
  const scores = SEPARATORS.map((separator) => regularity(sampleRows(text, separator)))
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ';'
}

/** Reads CSV or TSV. Its separator is given by `sep=`, else by `isKnown`, else by regularity. */
export function readCsv(
  text: string,
  isKnown: RowTest = () => false,
  limits = TABLE_LIMITS,
): Table {
  const declared = DECLARED_SEPARATOR.exec(text)
  const body = text.slice(declared?.[0].length ?? 0)
  const separator = declared?.[1] ?? findSeparator(body, isKnown) ?? mostRegularSeparator(body)
  const rows: TableRow[] = []
  for (const row of splitCsv(body, separator)) checkRowCount(rows.push(row), limits)
  return { sheet: null, rows }
}
