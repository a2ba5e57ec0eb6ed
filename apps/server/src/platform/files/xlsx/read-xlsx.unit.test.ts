import { isAppError } from '@champion/shared/errors'
import fc from 'fast-check'
import { strToU8, zipSync } from 'fflate'
import readWithLibrary from 'read-excel-file/node'
import { describe, expect, it } from 'vitest'
import { buildXlsx, type FixtureCell } from '../testing/build-xlsx.ts'
import { openFile } from '../open-file.ts'
import { MAX_UNZIPPED_BYTES } from '../table.ts'

const SHEET = 'xl/worksheets/sheet1.xml'

async function readXlsx(bytes: Uint8Array) {
  const file = openFile(bytes)
  return file.kind === 'workbook' ? file.tables : []
}

async function readOne(cell: FixtureCell) {
  const [table] = await readXlsx(buildXlsx({ Feuil1: [[cell]] }))
  return [table?.rows[0]?.cells[0], table?.rows[0]?.marks?.get(0)]
}

describe('readXlsx', () => {
  it('keeps row numbers and columns, and leaves empty sheets out', async () => {
    expect(await readXlsx(buildXlsx({ Vide: [], Quiz: [[], ['', 'a & b', 4]] }))).toEqual([
      { sheet: 'Quiz', rows: [{ line: 2, cells: ['', 'a & b', '4'] }] },
    ])
  })

  it.each([
    [0.1 + 0.2, 'General', '0,3', 'decimal'],
    [0.07, '0%', '7 %', undefined],
    [10, '[$$-409]#,##0.00', '10 $', undefined],
    [10, '_("$"* #,##0.00_)', '10 $', undefined],
    [10, '#,##0\\ "USD"', '10 USD', undefined],
    [5000, '[$-40C]#,##0_ ;[Red]-#,##0', '5000', undefined],
    [5000, '#,##0\\ _€', '5000', undefined],
    [22_097, 'dd/mm/yyyy', '30/06/1960', undefined],
    [0.5, 'h:mm', '12:00', undefined],
    [45_689, 'd-mmm', '01/02/2025', 'altered'],
    [1e17, '0', '100000000000000000', 'altered'],
  ])('shows %d in format %s as %s', async (value, format, text, mark) => {
    expect(await readOne({ value, format })).toEqual([text, mark])
  })

  it('keeps exponents', async () => {
    const rich = '<r><t>10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>-2</t></r>'
    expect(await readOne({ rich })).toEqual(['10⁻²', undefined])
  })

  it('reads prefixed tags, inline strings and cells with no address', async () => {
    const xml =
      '<x:row><x:c t="inlineStr"><x:is><x:t>a_x000A_b</x:t></x:is></x:c><x:c t="b"><x:v>1</x:v></x:c></x:row>'
    const [table] = await readXlsx(buildXlsx({ Feuil1: [] }, { [SHEET]: xml }))
    expect(table?.rows).toEqual([{ line: 1, cells: ['a\nb', 'Vrai'] }])
  })

  it('spends nothing on the gap before a distant cell', async () => {
    const xml = '<row r="1048576"><c r="A1048576"><v>1</v></c><c r="XFD1048576"><v>2</v></c></row>'
    const [table] = await readXlsx(buildXlsx({ Feuil1: [] }, { [SHEET]: xml }))
    expect(table?.rows).toEqual([{ line: 1_048_576, cells: ['1'] }])
  })

  it('refuses an oversized workbook that declares a small size', async () => {
    const zip = Buffer.from(
      zipSync({ [SHEET]: new Uint8Array(MAX_UNZIPPED_BYTES + 1) }, { level: 1 }),
    )
    zip.writeUInt32LE(100, 22)
    zip.writeUInt32LE(100, zip.lastIndexOf('PK\x01\x02') + 24)
    await expect(readXlsx(zip)).rejects.toThrow(/100 Mo/)
  })

  it('reads a sheet whose name holds a bare >', async () => {
    const index = '<workbook><sheets><sheet name="5e > 6e" r:id="rId1"/></sheets></workbook>'
    const tables = await readXlsx(buildXlsx({ Feuil1: [['x']] }, { 'xl/workbook.xml': index }))
    expect(tables).toMatchObject([{ sheet: '5e > 6e', rows: [{ cells: ['x'] }] }])
  })

  it('refuses other archives', async () => {
    const document = zipSync({ 'content.xml': strToU8('<w/>') })
    await expect(readXlsx(document)).rejects.toThrow(/pas un classeur/)
  })

  it('agrees with an independent reader', async () => {
    const text = fc.string({ unit: 'grapheme' }).map((middle) => `a${middle}z`)
    const rows = fc.array(fc.tuple(text, fc.integer(), text), { minLength: 1 })
    await fc.assert(
      fc.asyncProperty(rows, async (cells) => {
        const bytes = buildXlsx({ Feuil1: cells })
        const [theirs] = await readWithLibrary(Buffer.from(bytes))
        const [ours] = await readXlsx(bytes)
        expect(ours?.rows.map((row) => row.cells)).toEqual(
          theirs?.data.map((row) => row.map(String)),
        )
      }),
      { seed: 4, numRuns: 50 },
    )
  })

  it('reads a cut workbook whole or refuses it', async () => {
    const bytes = buildXlsx({ Feuil1: [['a', { value: 10, format: '0" USD"' }]] })
    const whole = await readXlsx(bytes)
    for (let length = 4; length < bytes.length; length++) {
      const result = await readXlsx(bytes.subarray(0, length)).catch((error: unknown) => error)
      expect(isAppError(result) ? whole : result).toEqual(whole)
    }
  })
})
