import { checkLineCount } from '../lines.ts'
import type { StyledLine } from '../styled-line.ts'
import { MAX_TABLE_COLUMNS, type Table, type TableRow } from '../table.ts'
import { type Parts, readPart } from '../unzip-parts.ts'
import type { XmlElement } from '../xml.ts'
import { readNumbering } from './numbering.ts'
import { readPictures } from './pictures.ts'
import { readParagraph, type UnnumberedLine } from './read-paragraph.ts'
import { readStyles } from './styles.ts'

export interface WordDocument {
  /** All of its text. A table row of one-line cells is one line, with tabs between them. */
  lines: StyledLine[]
  /** The rows of all its tables, one below the other. */
  table: Table
}

function outermost(element: XmlElement, name: string): XmlElement[] {
  return element.children.flatMap((each) => (each.name === name ? [each] : outermost(each, name)))
}

function sideBySide(cells: readonly UnnumberedLine[]): UnnumberedLine {
  const row: UnnumberedLine = { text: '', cells: cells.map(({ text }) => text) }
  for (const { text, spans = [], hasMedia, picture } of cells) {
    const shift = row.text.length
    for (const { emphasis, from, to } of spans) {
      ;(row.spans ??= []).push({ emphasis, from: from + shift, to: to + shift })
    }
    row.text += `${text}\t`
    if (hasMedia) Object.assign(row, { picture: row.hasMedia ? undefined : picture, hasMedia })
  }
  return row
}

/** mammoth would drop the letters of automatic lists, and hold the whole document as a tree. */
export function readDocx(parts: Parts, path: string): WordDocument {
  const inStyle = readStyles(parts)
  const nextLabel = readNumbering(parts)
  const pictureIn = readPictures(parts, path)
  const linesOf = (paragraph: XmlElement): UnnumberedLine[] =>
    readParagraph(paragraph, inStyle, nextLabel, pictureIn)
  const lines: StyledLine[] = []
  const rows: TableRow[] = []
  let line = 0
  const add = (content: UnnumberedLine): void => {
    line++
    if (content.text.trim() || content.hasMedia) checkLineCount(lines.push({ line, ...content }))
  }

  for (const block of readPart(parts, path, 'p', 'tr')) {
    if (block.name === 'p') {
      linesOf(block).forEach(add)
      continue
    }
    const cells = outermost(block, 'tc').map((cell) => outermost(cell, 'p').flatMap(linesOf))
    const texts = cells
      .slice(0, MAX_TABLE_COLUMNS)
      .map((cell) => cell.map(({ text }) => text).join('\n'))
    const row: TableRow = { line: line + 1, cells: texts }
    for (const [column, cell] of cells.entries()) {
      if (cell.some(({ hasMedia }) => hasMedia)) (row.marks ??= new Map()).set(column, 'media')
    }
    if (texts.some((text) => text.trim())) rows.push(row)
    if (cells.every((cell) => cell.length <= 1)) add(sideBySide(cells.flat()))
    else cells.flat().forEach(add)
  }
  return { lines, table: { sheet: '', rows } }
}
