import { parsePhone } from '@champion/shared/phone'

const NATIONAL_DIGITS = 9
// The first two digits only name the operator, so they do not count.
const MIN_VISIBLE_DIGITS = 4

const PLAIN =
  /(?<![\da-z+]|\d[.,])(?:(?:\+|00)?243[ .-]?(?:\(0\) ?)?)?0?[89](?:[ .-]?\d){8}(?![\da-z]|[.,]\d*[1-9])/i
const MASKED =
  /(?<![\da-z+])(\+?\d(?: ?\d){0,11})? ?([*x•#](?: ?[*x•#]){1,11}) ?(\d(?: ?\d){0,7})(?![\da-z])/i

const PAYER_LABEL = /\b(?:received\s+from|re[cç]ue?s?\s+d[eu]|part\s+d[eu])\b/i

/** The number of stars is not to be trusted: only the digits at each end are. */
function readMasked(text: string): string | null {
  const [, start = '', , end] = MASKED.exec(text.replace(/\s/g, ' ')) ?? []
  if (!end) return null
  const head = start.replace(/\D/g, '').replace(/^(?:00)?(?:243|24$|2$)?0?/, '')
  const tail = end.replace(/\D/g, '')
  const hidden = NATIONAL_DIGITS - head.length - tail.length
  return hidden > 0 && /^(?:[89]|$)/.test(head) ? `+243${head}${'*'.repeat(hidden)}${tail}` : null
}

/** As in `890000099 Money Received from 890000011`, where the first number is the receiver's. */
export function namesPayer(text: string): boolean {
  return PAYER_LABEL.test(text) && readPayerPhone(text) !== null
}

/** Finds a Congolese number, whole or masked, in a text such as `2438****5678 - MUKENDI`. */
export function readPayerPhone(text: string): string | null {
  const short = text.slice(0, 500).split(PAYER_LABEL).at(-1) ?? ''
  return parsePhone(short) ?? readMasked(short) ?? parsePhone(PLAIN.exec(short)?.[0] ?? '')
}

/** A masked number matches only if all its visible digits agree, four at least after the prefix. */
export function phoneMatches(payerPhone: string | null, declaredPhone: string): boolean {
  const declared = parsePhone(declaredPhone)
  if (!declared || payerPhone?.length !== declared.length) return false
  const visible = payerPhone.slice('+24381'.length).replaceAll('*', '').length
  return (
    visible >= MIN_VISIBLE_DIGITS &&
    Array.from(payerPhone).every((digit, index) => digit === '*' || digit === declared[index])
  )
}
