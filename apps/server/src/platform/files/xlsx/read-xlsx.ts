import { checkRowCount, type Table, type TableLimits, type TableRow } from '../table.ts'
import { damagedArchive, type Parts, readPart, tooLargeUnzipped } from '../unzip-parts.ts'
import { readNumberFormats } from './number-formats.ts'
import { readRow, type Workbook } from './read-row.ts'
import { richText } from './rich-text.ts'

// Many cells can share one long string, so the size of the XML does not bound the size of the text.
const CHARACTERS_PER_BYTE = 0.4

/** The parts that the workbook refers to, by relation id and by kind (`styles`, `sharedStrings`). */
function readRelations(parts: Parts): Map<string | undefined, string> {
  const paths = new Map<string | undefined, string>()
  for (const { attributes } of readPart(parts, 'xl/_rels/workbook.xml.rels', 'Relationship')) {
    const target = (attributes.Target ?? '').toLowerCase()
    const path = target.startsWith('/') ? target.slice(1) : `xl/${target}`
    paths.set(attributes.Id, path)
    paths.set(attributes.Type?.split('/').at(-1), path)
  }
  return paths
}

/**
 * The visible sheets that have cells, as text. read-excel-file would drop number formats, reading
 * `25 %` as 0.25 and `10 $` as 10, and fill memory up to the farthest cell.
 */
export function readXlsx(parts: Parts, limits: TableLimits): Table[] {
  const index = [...readPart(parts, 'xl/workbook.xml', 'workbookPr', 'sheet')]
  const paths = readRelations(parts)
  const from1904 = index.some(({ attributes }) => /^(?:1|true)$/.test(attributes.date1904 ?? ''))
  const styles = readPart(parts, paths.get('styles') ?? 'xl/styles.xml', 'numFmts', 'cellXfs')
  const strings = readPart(parts, paths.get('sharedStrings') ?? 'xl/sharedstrings.xml', 'si')
  const workbook: Workbook = {
    formats: readNumberFormats([...styles], from1904),
    strings: Array.from(strings, richText),
  }

  const tables: Table[] = []
  let rowCount = 0
  let characters = 0
  for (const { name, attributes } of index) {
    if (name !== 'sheet' || /hidden/i.test(attributes.state ?? '')) continue
    const path = paths.get(attributes.id) ?? ''
    if (!parts.has(path)) throw damagedArchive()
    const rows: TableRow[] = []
    let line = 0
    for (const element of readPart(parts, path, 'row')) {
      line = Number(element.attributes.r) || line + 1
      const row = readRow(element, line, workbook)
      characters += row.cells.reduce((sum, cell) => sum + cell.length + 1, 0)
      if (characters > limits.unzippedBytes * CHARACTERS_PER_BYTE) throw tooLargeUnzipped(limits)
      if (!row.cells.some((cell) => cell.trim())) continue
      checkRowCount(++rowCount, limits)
      rows.push(row)
    }
    if (rows.length > 0) tables.push({ sheet: attributes.name ?? '', rows })
  }
  return tables
}
