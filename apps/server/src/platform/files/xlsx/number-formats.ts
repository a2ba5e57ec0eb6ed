import { format, getFormatDateInfo, getFormatFromId, getFormatInfo, tokenize } from 'numfmt'
import type { CellMark } from '../table.ts'
import { childrenNamed, type XmlElement } from '../xml.ts'

export interface CellText {
  text: string
  mark?: CellMark
}

export type NumberFormat = (value: number) => CellText

const DAYS_FROM_1900_TO_1904 = 1462
// Built-in accounting formats, whose currency is that of the computer that opens the file.
const LOCAL_CURRENCY_IDS = [42, 44]

/** Excel keeps 15 digits: beyond that lie float noise and the lost end of long identifiers. */
function plainNumber(value: number, unit = ''): CellText {
  const text = String(Number(value.toPrecision(15))).replace('.', ',')
  const cell = { text: unit ? `${text} ${unit}` : text }
  if (Math.abs(value) >= 1e15) return { ...cell, mark: 'altered' }
  return text.includes(',') ? { ...cell, mark: 'decimal' } : cell
}

function dateFormat(code: string, daysAfter1900: number): NumberFormat {
  const { day, month, year, hours, seconds } = getFormatDateInfo(code)
  return (value) => {
    const show = (pattern: string): string => format(pattern, value + daysAfter1900)
    const [calendar, clock] = [show('dd/mm/yyyy'), show('hh:mm:ss').replace(/:00$/, '')]
    if (!calendar.includes('/')) return { ...plainNumber(value), mark: 'altered' }
    if (day && year) return { text: hours || seconds ? `${calendar} ${clock}` : calendar }
    // A date with no year or no day is most often a fraction or a score that Excel took for one.
    if (day || month || year) return { text: calendar, mark: 'altered' }
    return value < 1 ? { text: clock } : { text: clock, mark: 'altered' }
  }
}

function unitIn(code: string): string {
  const words = tokenize(code).map(({ type, value }) => {
    const text = String(value)
    // `[$€-40C]` is a currency and a locale.
    if (type === 'LOCALE') return text.split('-')[0]
    const isUnit =
      type === 'STRING' ||
      type === 'CURRENCY' ||
      (type === 'ESCAPED' && /[\p{L}\p{Sc}]/u.test(text))
    return isUnit ? text : ''
  })
  const unit = words.join('').trim()
  return /[\p{L}\p{Sc}%°]/u.test(unit) ? unit : ''
}

function formatOf(fullCode: string, daysAfter1900: number): NumberFormat {
  const [code = ''] = fullCode.slice(0, 255).split(';')
  const { type, isDate, isPercent } = getFormatInfo(code)
  if (isDate) return dateFormat(code, daysAfter1900)
  if (isPercent) return (value) => plainNumber(value * 100, '%')
  if (type === 'fraction' || type === 'error') {
    return (value) => ({ ...plainNumber(value), mark: 'altered' })
  }
  const unit = unitIn(code)
  return (value) => plainNumber(value, unit)
}

/** How each cell style shows a number, by style index, so that `25 %` and `10 $` keep their unit. */
export function readNumberFormats(lists: readonly XmlElement[], from1904: boolean): NumberFormat[] {
  const entries = (name: string): XmlElement[] => lists.flatMap((list) => childrenNamed(list, name))
  const codes = new Map(
    entries('numFmt').map(({ attributes }) => [Number(attributes.numFmtId), attributes.formatCode]),
  )
  const formats = new Map<number, NumberFormat>()
  return entries('xf').map(({ attributes }) => {
    const id = Number(attributes.numFmtId ?? 0)
    const code = codes.get(id) ?? (LOCAL_CURRENCY_IDS.includes(id) ? '' : getFormatFromId(id))
    const known =
      formats.get(id) ?? formatOf(code || 'General', from1904 ? DAYS_FROM_1900_TO_1904 : 0)
    formats.set(id, known)
    return known
  })
}

export const generalFormat: NumberFormat = (value) => plainNumber(value)
