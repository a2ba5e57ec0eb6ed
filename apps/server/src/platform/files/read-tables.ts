import { decodeText } from './decode-text.ts'
import { readCsv, type RowTest } from './read-csv.ts'
import type { Table, TableLimits } from './table.ts'
import { isZip, readXlsx } from './xlsx/read-xlsx.ts'

/** The tables of a CSV, TSV or xlsx file, told apart by content: one per sheet that has cells. */
export async function readTables(
  bytes: Uint8Array,
  isKnown?: RowTest,
  limits?: TableLimits,
): Promise<Table[]> {
  const tables = isZip(bytes)
    ? await readXlsx(bytes, limits)
    : [readCsv(decodeText(bytes), isKnown, limits)]
  return tables.filter(({ rows }) => rows.length > 0)
}
