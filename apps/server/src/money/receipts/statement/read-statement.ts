import { foldText } from '@champion/shared/text'
import { MAX_STATEMENT_BYTES } from '@champion/shared/upload-limits'
import { GARBLED_ACCENTS, isGarbled } from '../../../platform/files/garbled.ts'
import { openFile } from '../../../platform/files/open-file.ts'
import { readCsv } from '../../../platform/files/read-csv.ts'
import {
  placeOf,
  SHIFTED_ROW,
  shiftDetector,
  type Table,
  type TableLimits,
  type TableRow,
} from '../../../platform/files/table.ts'
import { unreadable } from '../../../platform/files/unreadable.ts'
import { currenciesIn } from './currency.ts'
import type { Entry, Reading } from './entry.ts'
import { hasTransactionId, readStatementRow, type SheetContext } from './read-statement-row.ts'
import { rowEntry } from './row-entry.ts'
import {
  guessColumns,
  headerScore,
  isCreditHeader,
  type StatementColumns,
} from './statement-columns.ts'
import type { StatementLine, UnreadLine } from './statement-line.ts'
import { cutAtHeader, MIN_HEADER_SCORE, type StatementSheet } from './statement-sheet.ts'

export type { StatementColumns, StatementLine }

export interface Statement extends Reading {
  headers: string[]
  columns: StatementColumns
}

const LIMITS: TableLimits = { rows: 50_000, unzippedBytes: 40_000_000 }
// The thread's heap limit does not bound what it hands back.
const MAX_CITED_KEYS = 1_000_000

function contextOf(sheet: StatementSheet, columns: StatementColumns): SheetContext {
  const { table, headers, titles, body } = sheet
  const amountHeader = headers[columns.amount ?? -1] ?? ''
  const notes = [...titles, ...body.filter((row) => !hasTransactionId(row, columns))]
  const around = [table.sheet ?? '', ...headers, ...notes.flatMap(({ cells }) => cells)]
  // A second table further down may reuse the columns for another currency.
  const laterAmountHeaders = notes
    .filter(({ cells, line }) => line > sheet.reference.line && headerScore(cells) >= sheet.score)
    .map(({ cells }) => cells[columns.amount ?? -1] ?? '')
  const headerCurrencies = currenciesIn([amountHeader, ...laterAmountHeaders].join(' '))
  return {
    columns,
    creditColumn: isCreditHeader(amountHeader),
    headerCurrencies: headerCurrencies.length > 1 ? ['other'] : headerCurrencies,
    titleCurrencies: currenciesIn(around.join(' ')),
  }
}

function sameNames(one: readonly string[], other: readonly string[]): boolean {
  return (
    one.length === other.length &&
    one.every((name, index) => foldText(name) === foldText(other[index] ?? ''))
  )
}

function readSheet(sheet: StatementSheet, tables: readonly Table[], statement: Statement): void {
  const { columns, lines, unread, entries } = statement
  const context = contextOf(sheet, columns)
  const isShifted = shiftDetector(sheet.table)(sheet.reference)
  const read = (row: TableRow, where: string): StatementLine | UnreadLine | null => {
    if (isShifted(row)) return { where, reason: SHIFTED_ROW }
    // With no status to read, an « échoué » that cannot be recognised would pass for a success.
    if (columns.status === null && row.cells.some(isGarbled))
      return { where, reason: GARBLED_ACCENTS }
    if (hasTransactionId(row, columns)) return readStatementRow(row, where, context)
    // Printed statements repeat their header on every page.
    if (sameNames(row.cells, sheet.reference.cells)) return null
    return { where, reason: 'Cette ligne n’a pas d’ID de transaction.' }
  }
  for (const row of sheet.body) {
    const where = placeOf(row, sheet.table, tables)
    const line = read(row, where)
    if (!line) continue
    if ('reason' in line) unread.push(line)
    else lines.push(line)
    entries.push(rowEntry(row, where, 'reason' in line ? undefined : { line, columns }))
  }
}

function readTables(bytes: Uint8Array): Table[] {
  const file = openFile(bytes, LIMITS)
  if (file.kind === 'workbook') return file.tables
  if (file.kind === 'document') {
    throw unreadable('Ce fichier est un document Word. Exportez le relevé en .xlsx ou en CSV.')
  }
  const table = readCsv(file.text, (cells) => headerScore(cells) >= MIN_HEADER_SCORE, LIMITS)
  return table.rows.length > 0 ? [table] : []
}

function bounded(statement: Statement): Statement {
  const keys = statement.entries.reduce((sum, { citedKeys }) => sum + citedKeys.length, 0)
  if (keys <= MAX_CITED_KEYS) return statement
  throw unreadable('Ce relevé contient trop de références. Exportez une période plus courte.')
}

/**
 * Reads a CSV or xlsx statement. `columns` replaces the guess made from the headers; with no ID
 * or no amount column, only the headers come back, for the admin to choose from.
 */
export async function readStatement(
  bytes: Uint8Array,
  columns?: StatementColumns,
): Promise<Statement> {
  if (bytes.length > MAX_STATEMENT_BYTES) {
    throw unreadable('Le relevé dépasse 10 Mo. Exportez une période plus courte.')
  }
  const tables = readTables(bytes)
  const sheets = tables.map(cutAtHeader)
  const [main] = sheets.toSorted((one, other) => other.score - one.score)
  if (!main) throw unreadable('Le relevé est vide.')

  const { headers } = main
  const chosen = columns ?? guessColumns(headers, main.body)
  if (Object.values(chosen).some((column) => column !== null && headers[column] === undefined)) {
    throw unreadable(
      'Une des colonnes choisies n’existe pas dans ce relevé. Choisissez-les à nouveau.',
    )
  }
  const statement: Statement = { headers, columns: chosen, lines: [], unread: [], entries: [] }
  const unreadEntries = ({ table }: StatementSheet, rows = table.rows): Entry[] =>
    rows.map((row) => rowEntry(row, placeOf(row, table, tables)))
  if (chosen.transactionId === null || chosen.amount === null) {
    const entries = sheets.flatMap((sheet) => unreadEntries(sheet))
    return bounded({ ...statement, entries: entries.filter(({ role }) => role === 'reversal') })
  }
  for (const sheet of sheets) {
    const isRead = sameNames(sheet.headers, headers)
    for (const entry of unreadEntries(sheet, isRead ? sheet.titles : undefined))
      statement.entries.push(entry)
    if (isRead) readSheet(sheet, tables, statement)
    else {
      statement.unread.push({
        where: `feuille « ${sheet.table.sheet} »`,
        reason: 'Cette feuille a d’autres colonnes : importez-la à part.',
      })
    }
  }
  return bounded(statement)
}
