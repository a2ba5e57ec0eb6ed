import {
  cellAt,
  placeOf,
  SHIFTED_ROW,
  shiftDetector,
  type Table,
  type TableRow,
} from '../../platform/files/table.ts'
import { quote, unreadable } from '../../platform/files/unreadable.ts'
import { checkItemCount, type FileReading } from './file-item.ts'
import type { KeyStyle } from './key-question.ts'
import { NEEDS_MEDIA, type SkippedItem } from './question-draft.ts'
import { fieldNamed } from './records/field-names.ts'
import { hasOptions, readLayout, type Layout } from './records/layout.ts'
import { readRecord, type KeyedRecord } from './records/read-record.ts'
import { settleKeys } from './records/settle-keys.ts'

const HEADER_SEARCH_ROWS = 100
const QUIZIZZ_INSTRUCTIONS = /^text of the question\b/i

function missingColumns(layout: Layout): string[] {
  return [
    layout.columns.question === undefined ? 'la colonne « Question »' : '',
    hasOptions(layout) ? '' : 'les colonnes des propositions (« A », « B », « C »…)',
    layout.columns.answer === undefined ? 'la colonne « Bonne réponse »' : '',
  ].filter(Boolean)
}

export function isQuestionHeader(cells: readonly string[]): boolean {
  return missingColumns(readLayout(cells)).length === 0
}

/** Names what is missing from the first row that is nearly a header. */
export function describeIncompleteHeader(tables: readonly Table[]): string | null {
  for (const table of tables) {
    for (const row of table.rows.slice(0, HEADER_SEARCH_ROWS)) {
      const [missing, more] = missingColumns(readLayout(row.cells))
      if (missing && !more)
        return `Dans l’en-tête (${placeOf(row, table, tables)}), il manque ${missing}.`
    }
  }
  return null
}

function readRow(row: TableRow, layout: Layout, where: string): KeyedRecord | SkippedItem | null {
  const { question, options, answer } = layout.columns
  const used = [question, options, answer, ...layout.slots, ...layout.wrong].filter(
    (column) => column !== undefined,
  )
  // Templates come with numbered empty rows.
  if (used.every((column) => !cellAt(row, column))) return null
  if (layout.product === 'Quizizz' && QUIZIZZ_INSTRUCTIONS.test(cellAt(row, question ?? null)))
    return null
  if (used.some((column) => row.marks?.get(column) === 'media'))
    return { where, reason: NEEDS_MEDIA }
  const altered = used.find((column) => row.marks?.get(column) === 'altered')
  if (altered === undefined) return readRecord(layout, row.cells, where)
  return {
    where,
    reason: `Le tableur a transformé une cellule en ${quote(cellAt(row, altered))}. Mettez-la au format Texte, puis saisissez-la à nouveau.`,
  }
}

/** The rows under one header. A sheet may hold several such tables, one below the other. */
interface Section {
  layout: Layout
  isShifted: (row: TableRow) => boolean
  records: (KeyedRecord | SkippedItem)[]
}

function startsSection(row: TableRow, index: number, current: Section | undefined): boolean {
  const worthTesting = current
    ? fieldNamed(cellAt(row, current.layout.columns.question ?? null))?.field === 'question'
    : index < HEADER_SEARCH_ROWS
  return worthTesting && isQuestionHeader(row.cells)
}

/** Our own table, a teacher's sheet, Kahoot or Quizizz. Null when no table has a header. */
export function readSheets(tables: readonly Table[], keys?: KeyStyle): FileReading | null {
  const sections: Section[] = []
  const ignored: SkippedItem[] = []
  let count = 0
  for (const table of tables) {
    const isShiftedUnder = shiftDetector(table)
    let section: Section | undefined
    for (const [index, row] of table.rows.entries()) {
      const where = placeOf(row, table, tables)
      if (startsSection(row, index, section)) {
        section = { layout: readLayout(row.cells), isShifted: isShiftedUnder(row), records: [] }
        if (section.layout.problem)
          throw unreadable(`En-tête (${where}) : ${section.layout.problem}`)
        sections.push(section)
        continue
      }
      const record = section && readRow(row, section.layout, where)
      if (!section || !record) continue
      checkItemCount(++count)
      section.records.push(section.isShifted(row) ? { where, reason: SHIFTED_ROW } : record)
    }
    if (!section) {
      ignored.push({
        where: `feuille « ${table.sheet} »`,
        reason: 'Cette feuille n’a pas d’en-tête de questions.',
      })
    }
  }
  if (!sections[0]) return null
  const generic = tables[0]?.sheet === null ? 'Tableau CSV' : 'Tableau Excel'
  const lists = [...sections.map(({ records }) => records), ignored]
  return { format: sections[0].layout.product ?? generic, ...settleKeys(lists, keys) }
}
