import fc from 'fast-check'
import { buildXlsx } from './build-xlsx.ts'
import { USUAL_ENCODINGS } from './encodings.ts'

type Rows = readonly (readonly string[])[]

/** Any of the ways in which people save one table, header first, without changing what it says. */
export const savingOfTable: fc.Arbitrary<(rows: Rows) => Uint8Array> = fc
  .record({
    xlsx: fc.boolean(),
    separator: fc.constantFrom(';', ',', '\t'),
    declared: fc.boolean(),
    lineBreak: fc.constantFrom('\n', '\r\n', '\r'),
    encoding: fc.constantFrom(...USUAL_ENCODINGS),
    title: fc.boolean(),
    emptyRows: fc.boolean(),
    capitals: fc.boolean(),
    spaces: fc.boolean(),
    quoteAll: fc.boolean(),
  })
  .map((way) => ([header = [], ...body]) => {
    const rows = [
      ...(way.title ? [['Institut de la Gombe, année 2025'], []] : []),
      header.map((name) => (way.capitals ? name.toUpperCase() : name)),
      ...body.flatMap((row) => (way.emptyRows ? [row.map(() => ''), row] : [row])),
    ].map((row) => row.map((cell) => (way.spaces ? ` ${cell} ` : cell)))
    if (way.xlsx) return buildXlsx({ Feuil1: rows })
    const write = (cell: string): string =>
      way.quoteAll || cell.includes(way.separator) || /["\n]/.test(cell)
        ? `"${cell.replaceAll('"', '""')}"`
        : cell
    const lines = rows.map((row) => row.map(write).join(way.separator))
    if (way.declared) lines.unshift(`sep=${way.separator}`)
    return way.encoding(lines.join(way.lineBreak))
  })
