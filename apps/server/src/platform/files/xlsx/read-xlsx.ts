import { forEachPaced } from '../pace.ts'
import {
  checkRowCount,
  TABLE_LIMITS,
  type Table,
  type TableLimits,
  type TableRow,
} from '../table.ts'
import { unreadable } from '../unreadable.ts'
import { readNumberFormats } from './number-formats.ts'
import { readRow, type Workbook } from './read-row.ts'
import { richText } from './rich-text.ts'
import { DAMAGED_WORKBOOK, tooLargeUnzipped, unzipParts } from './unzip-parts.ts'
import { attribute, elements, firstElement } from './xml.ts'

// Many cells can share one long string, so the size of the XML does not bound the size of the text.
const CHARACTERS_PER_BYTE = 0.4

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 && bytes[3] === 4
}

/** The parts that the workbook refers to, by relation id and by kind (`styles`, `sharedStrings`). */
function readRelations(xml: string): Map<string | undefined, string> {
  const paths = new Map<string | undefined, string>()
  for (const relation of elements(xml, 'Relationship')) {
    const target = (attribute(relation, 'Target') ?? '').toLowerCase()
    const path = target.startsWith('/') ? target.slice(1) : `xl/${target}`
    paths.set(attribute(relation, 'Id'), path)
    paths.set(attribute(relation, 'Type')?.split('/').at(-1), path)
  }
  return paths
}

async function readSheets(
  sheets: Map<string, string>,
  workbook: Workbook,
  limits: TableLimits,
): Promise<Table[]> {
  const tables: Table[] = []
  let rowCount = 0
  let characters = 0
  for (const [sheet, xml] of sheets) {
    const rows: TableRow[] = []
    let line = 0
    await forEachPaced(elements(xml, 'row'), (element) => {
      line = Number(attribute(element, 'r')) || line + 1
      const row = readRow(element.content, line, workbook)
      characters += row.cells.reduce((sum, cell) => sum + cell.length + 1, 0)
      if (characters > limits.unzippedBytes * CHARACTERS_PER_BYTE) throw tooLargeUnzipped(limits)
      if (!row.cells.some((cell) => cell.trim())) return
      checkRowCount(++rowCount, limits)
      rows.push(row)
    })
    if (rows.length > 0) tables.push({ sheet, rows })
  }
  return tables
}

/**
 * The visible sheets that have cells, as text. read-excel-file would drop number formats, reading
 * `25 %` as 0.25 and `10 $` as 10, and fill memory up to the farthest cell.
 */
export async function readXlsx(bytes: Uint8Array, limits = TABLE_LIMITS): Promise<Table[]> {
  const parts = await unzipParts(bytes, limits)
  // Each part is handed out once, so sheets that share one cannot multiply the work.
  const take = (path = ''): string => {
    const xml = parts.get(path)?.toString('utf8') ?? ''
    parts.delete(path)
    return xml
  }
  const index = take('xl/workbook.xml')
  if (!index) {
    throw unreadable(
      'Ce fichier compressé n’est pas un classeur Excel. Enregistrez le tableau en .xlsx ou en CSV, et un document Word en texte brut (.txt).',
    )
  }
  const paths = readRelations(take('xl/_rels/workbook.xml.rels'))

  const strings: string[] = []
  const stringsXml = take(paths.get('sharedStrings') ?? 'xl/sharedstrings.xml')
  await forEachPaced(elements(stringsXml, 'si'), ({ content }) => {
    strings.push(richText(content))
  })
  const from1904 = /^(?:1|true)$/.test(
    attribute(firstElement(index, 'workbookPr'), 'date1904') ?? '',
  )
  const formats = readNumberFormats(take(paths.get('styles') ?? 'xl/styles.xml'), from1904)

  const sheets = new Map<string, string>()
  for (const sheet of elements(index, 'sheet')) {
    if (/hidden/i.test(attribute(sheet, 'state') ?? '')) continue
    const xml = take(paths.get(attribute(sheet, 'id')))
    if (!xml) throw unreadable(DAMAGED_WORKBOOK)
    sheets.set(attribute(sheet, 'name') ?? '', xml)
  }
  return readSheets(sheets, { strings, formats }, limits)
}
