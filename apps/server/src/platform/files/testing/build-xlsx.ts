import { escapeUTF8 } from 'entities'
import { strToU8, zipSync } from 'fflate'

/** Text, a number, a number with its Excel format code, or the XML of a rich string. */
export type FixtureCell = string | number | { value: number; format: string } | { rich: string }

/** A minimal workbook. `parts` adds or replaces files in the archive. */
export function buildXlsx(
  sheets: Record<string, readonly (readonly FixtureCell[])[]>,
  parts: Record<string, string> = {},
): Uint8Array {
  const strings: string[] = []
  const formats: string[] = []
  const cellXml = (cell: FixtureCell, reference: string): string => {
    if (cell === '') return `<c r="${reference}"/>`
    if (typeof cell === 'number') return `<c r="${reference}"><v>${cell}</v></c>`
    if (typeof cell === 'object' && 'format' in cell) {
      return `<c r="${reference}" s="${formats.push(cell.format)}"><v>${cell.value}</v></c>`
    }
    const xml = typeof cell === 'string' ? `<t>${escapeUTF8(cell)}</t>` : cell.rich
    return `<c r="${reference}" t="s"><v>${strings.push(`<si>${xml}</si>`) - 1}</v></c>`
  }
  const rowXml = (cells: readonly FixtureCell[], index: number): string => {
    const xml = cells.map((cell, at) => cellXml(cell, String.fromCharCode(65 + at) + (index + 1)))
    return `<row r="${index + 1}">${xml.join('')}</row>`
  }
  const each = (items: string[], xml: (item: string, id: number) => string): string =>
    items.map((item, index) => xml(escapeUTF8(item), index + 1)).join('')

  const files: Record<string, string> = {}
  Object.values(sheets).forEach((rows, index) => {
    files[`xl/worksheets/sheet${index + 1}.xml`] =
      `<worksheet><sheetData>${rows.map(rowXml).join('')}</sheetData></worksheet>`
  })
  const names = Object.keys(sheets)
  files['xl/workbook.xml'] =
    `<workbook><sheets>${each(names, (name, id) => `<sheet name="${name}" sheetId="${id}" r:id="rId${id}"/>`)}</sheets></workbook>`
  files['xl/_rels/workbook.xml.rels'] =
    `<Relationships>${each(names, (_, id) => `<Relationship Id="rId${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`
  files['xl/sharedStrings.xml'] = `<sst>${strings.join('')}</sst>`
  files['xl/styles.xml'] =
    `<styleSheet><numFmts>${each(formats, (code, id) => `<numFmt numFmtId="${163 + id}" formatCode="${code}"/>`)}</numFmts><cellXfs><xf numFmtId="0"/>${each(formats, (_, id) => `<xf numFmtId="${163 + id}"/>`)}</cellXfs></styleSheet>`
  const entries = Object.entries({ ...files, ...parts })
  return zipSync(Object.fromEntries(entries.map(([path, xml]) => [path, strToU8(xml)])), {
    level: 1,
  })
}
