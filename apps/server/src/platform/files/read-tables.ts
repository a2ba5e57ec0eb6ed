import { decodeText } from './decode-text.ts'
import { readCsv, type RowTest } from './read-csv.ts'
import type { Table } from './table.ts'
import { isZip, readXlsx } from './xlsx/read-xlsx.ts'

/** The tables of a CSV, TSV or xlsx file, told apart by content: one per sheet that has cells. */
export async function readTables(bytes: Uint8Array, isKnown?: RowTest): Promise<Table[]> {
  const tables = isZip(bytes) ? await readXlsx(bytes) : [readCsv(decodeText(bytes), isKnown)]
  return tables.filter(({ rows }) => rows.length > 0)
}
