import { parse } from 'csv-parse/sync'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { readCsv } from './read-csv.ts'
import { MAX_TABLE_ROWS } from './table.ts'
import { csvLine } from './write-csv.ts'

const cellsOf = (text: string) => readCsv(text).rows.map(({ cells }) => cells)
const awkwardText = fc.string({ unit: fc.constantFrom(...`=+-@'";,|\t\r\n aé1`.split('')) })

describe('readCsv', () => {
  it.each([';', ',', '\t', '|'])('finds the separator %j below a title', (separator) => {
    const text = `Relevé, mars\n${['a;b;c', '1;2;3', '4;5;6'].join('\n').replaceAll(';', separator)}`
    expect(cellsOf(text).at(-1)).toEqual(['4', '5', '6'])
  })

  it('does not split on decimal commas', () => {
    expect(cellsOf('a;b\n1,5;2,5\n3,5;4,5')[1]).toEqual(['1,5', '2,5'])
  })

  it('numbers rows by the line they start on', () => {
    const { rows } = readCsv('sep=;\r\na;b\r\n\r\n;\r\n"x\r\ny";z\r\nc;d')
    expect(rows.map(({ line }) => line)).toEqual([2, 5, 7])
  })

  it('keeps quotes that do not wrap a cell', () => {
    expect(cellsOf('"Germinal" est de;Zola\n"ouvert;b\nc; "d;e" ')).toEqual([
      ['"Germinal" est de', 'Zola'],
      ['"ouvert', 'b'],
      ['c', 'd;e'],
    ])
  })

  it('refuses too many rows', () => {
    expect(() => readCsv('a;b\n'.repeat(MAX_TABLE_ROWS + 1))).toThrow(/200 000 lignes/)
  })
})

describe('csvLine', () => {
  it('writes numbers as French numbers and defuses text', () => {
    expect(csvLine([-200, 1.5, '-200', '=1+1', 'a;"b"', "'tis"])).toBe(
      `-200;1,5;'-200;'=1+1;"a;""b""";'tis\r\n`,
    )
  })

  it('is undone exactly by the reader', () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(awkwardText, awkwardText)), (pairs) => {
        const rows = [['a', 'b', 'c'], ...pairs.map((pair) => [...pair, 'fin'])]
        expect(cellsOf(rows.map(csvLine).join(''))).toEqual(rows)
      }),
      { seed: 2, numRuns: 500 },
    )
  })

  it('shows no formula to an independent parser', () => {
    fc.assert(
      fc.property(fc.array(awkwardText, { minLength: 2 }), (cells) => {
        const [read] = parse(csvLine(cells), { delimiter: ';' })
        expect(read).toHaveLength(cells.length)
        expect(read?.filter((cell) => /^\s*[=+\-@]|^[\t\r]/.test(cell))).toEqual([])
      }),
      { seed: 3, numRuns: 500 },
    )
  })
})
