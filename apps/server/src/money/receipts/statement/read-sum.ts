import { parseAmount } from '@champion/shared/parse-amount'
import { cellAt, type TableRow } from '../../../platform/files/table.ts'

export interface Sum {
  /** Without its sign; null when it has centimes or is beyond any real payment. */
  whole: number | null
  sign: -1 | 0 | 1
}

const UNIT = /us\$|[$€£]|(?:francs?(?: congolais)?|dollars?|cdf|fc|usd|eur|kes|ksh|xaf|f?cfa)\.?/gi
const SIGNED = /^([-−–+(]?) ?(\d(?:[\d .,]*\d)?) ?([-)]|dr|cr)?$/i

/** Zero for an empty cell; null for a cell that is not a number. */
export function readSum(row: TableRow, column: number | null): Sum | null {
  const cell = cellAt(row, column)
  if (cell.length > 50) return null
  const text = cell
    .replace(UNIT, '')
    .replace(/[\s'’]+/g, ' ')
    .trim()
  if (/^[-–—]?$/.test(text)) return { whole: 0, sign: 0 }
  const [, before, digits, after] = SIGNED.exec(text) ?? []
  const mark = row.marks?.get(column ?? -1)
  if (!digits || mark === 'altered') return null
  const parsed = parseAmount(digits)
  const whole = parsed.ok && mark !== 'decimal' ? parsed.amount : null
  if (whole === 0) return { whole, sign: 0 }
  const negative = (before && before !== '+') || (after && after.toLowerCase() !== 'cr')
  return { whole, sign: negative ? -1 : 1 }
}
