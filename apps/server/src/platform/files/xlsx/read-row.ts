import { unguardFormula } from '../formula-guard.ts'
import { MAX_TABLE_COLUMNS, type TableRow } from '../table.ts'
import { child, childrenNamed, type XmlElement } from '../xml.ts'
import { generalFormat, type CellText, type NumberFormat } from './number-formats.ts'
import { richText, textOf } from './rich-text.ts'

export interface Workbook {
  strings: readonly string[]
  formats: readonly NumberFormat[]
}

function readCell(cell: XmlElement, workbook: Workbook): CellText {
  const type = cell.attributes.t ?? 'n'
  if (type === 'inlineStr') return { text: richText(child(cell, 'is')) }
  const value = textOf(child(cell, 'v'))
  if (!value) {
    const neverComputed = type !== 'str' && child(cell, 'f') !== undefined
    return neverComputed ? { text: '#N/A', mark: 'altered' } : { text: '' }
  }
  if (type === 's') return { text: workbook.strings[Number(value)] ?? '' }
  if (type === 'b') return { text: value === '1' ? 'Vrai' : 'Faux' }
  if (type === 'e') return { text: value, mark: 'altered' }
  if (type !== 'n' || !Number.isFinite(Number(value))) return { text: value }
  return (workbook.formats[Number(cell.attributes.s ?? 0)] ?? generalFormat)(Number(value))
}

/** `C7` gives 2. */
function columnOf(reference: string | undefined): number | null {
  const letters = /^[A-Z]+/.exec(reference ?? '')?.[0]
  if (!letters) return null
  return Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
}

export function readRow(element: XmlElement, line: number, workbook: Workbook): TableRow {
  const row: TableRow = { line, cells: [] }
  let column = -1
  for (const cell of childrenNamed(element, 'c')) {
    column = columnOf(cell.attributes.r) ?? column + 1
    if (cell.children.length === 0 || column >= MAX_TABLE_COLUMNS) continue
    const { text, mark } = readCell(cell, workbook)
    while (row.cells.length < column) row.cells.push('')
    row.cells[column] = unguardFormula(text)
    if (mark) (row.marks ??= new Map()).set(column, mark)
  }
  return row
}
