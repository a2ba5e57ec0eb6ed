import type { CellMark } from '../table.ts'
import { attribute, elements, firstElement } from './xml.ts'

export interface CellText {
  text: string
  mark?: CellMark
}

export type NumberFormat = (value: number) => CellText

// The built-in formats that change what a number means; the others show it as it is.
const BUILT_IN: readonly (readonly [code: string, ids: readonly number[]])[] = [
  ['$0', [5, 6, 7, 8]],
  ['0%', [9, 10]],
  ['?/?', [12, 13]],
  ['dd/mm/yyyy', [14, 15]],
  ['d-mmm', [16]],
  ['mmm-yy', [17]],
  ['h:mm', [18, 19, 20, 21, 45, 46, 47]],
  ['dd/mm/yyyy h:mm', [22]],
]

const DAY_SECONDS = 86_400
const DAYS_TO_1970 = { from1900: 25_569, from1904: 24_107 }

/** Excel keeps 15 digits: beyond that lie float noise and the lost end of long identifiers. */
function plainNumber(value: number, unit = ''): CellText {
  const text = String(Number(value.toPrecision(15))).replace('.', ',')
  const cell = { text: unit ? `${text} ${unit}` : text }
  if (Math.abs(value) >= 1e15) return { ...cell, mark: 'altered' }
  return text.includes(',') ? { ...cell, mark: 'decimal' } : cell
}

function dateFormat(symbols: string, daysTo1970: number): NumberFormat {
  const [day, year, time] = [/d/.test(symbols), /y/.test(symbols), /[hs]/.test(symbols)]
  return (value) => {
    const date = new Date(Math.round((value - daysTo1970) * DAY_SECONDS) * 1000)
    const iso = /^(\d{4})-(\d\d)-(\d\d)T([\d:]{8})/.exec(date.toJSON() ?? '')
    if (!iso) return { ...plainNumber(value), mark: 'altered' }
    const calendar = `${iso[3]}/${iso[2]}/${iso[1]}`
    const clock = (iso[4] ?? '').replace(/:00$/, '')
    if (day && year) return { text: time ? `${calendar} ${clock}` : calendar }
    // A date with no year or no day is most often a fraction or a score that Excel took for one.
    if (day || year) return { text: calendar, mark: 'altered' }
    return value < 1 ? { text: clock } : { text: clock, mark: 'altered' }
  }
}

function formatOf(fullCode: string, daysTo1970: number): NumberFormat {
  const [code = ''] = fullCode.slice(0, 255).split(';')
  const symbols = code.replace(/"[^"]*"|\[(?!h+\])[^\]]*\]|[\\_*].|general/gi, '').toLowerCase()
  if (/[dyhs]/.test(symbols)) return dateFormat(symbols, daysTo1970)
  if (symbols.includes('%')) return (value) => plainNumber(value * 100, '%')
  if (symbols.includes('/')) return (value) => ({ ...plainNumber(value), mark: 'altered' })
  // `[$€-40C]` is a currency and a locale; the first `$` is only syntax.
  const unit = Array.from(
    code.matchAll(/\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|_.|"([^"]*)"|\\([a-z])|([$€£])/gi),
    (match) => match[1] ?? match[2] ?? match[3] ?? match[4] ?? '',
  )
    .join('')
    .trim()
  return (value) => plainNumber(value, /[\p{L}\p{Sc}%°]/u.test(unit) ? unit : '')
}

/** How each cell style shows a number, by style index, so that `25 %` and `10 $` keep their unit. */
export function readNumberFormats(styles: string, from1904: boolean): NumberFormat[] {
  const codes = new Map(BUILT_IN.flatMap(([code, ids]) => ids.map((id) => [id, code] as const)))
  for (const format of elements(firstElement(styles, 'numFmts')?.content ?? '', 'numFmt')) {
    codes.set(Number(attribute(format, 'numFmtId')), attribute(format, 'formatCode') ?? '')
  }
  const daysTo1970 = from1904 ? DAYS_TO_1970.from1904 : DAYS_TO_1970.from1900
  const formats = new Map(Array.from(codes, ([id, code]) => [id, formatOf(code, daysTo1970)]))
  return Array.from(
    elements(firstElement(styles, 'cellXfs')?.content ?? '', 'xf'),
    (style) => formats.get(Number(attribute(style, 'numFmtId'))) ?? generalFormat,
  )
}

export const generalFormat: NumberFormat = (value) => plainNumber(value)
