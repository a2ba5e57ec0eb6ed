import { slotOf } from './field-names.ts'

export interface Position {
  style: 'letter' | 'number'
  /** May lie outside the options. */
  slot: number
}

/** The ways in which one key can be understood. */
export interface KeyReadings {
  /** The slot of the option that has the key as its text. */
  text: number | null
  position: Position | null
}

const POSITION =
  /^(?:(?:option|r[eé]ponse|choix|proposition|assertion|answer|choice)[ _]?)?\(?(?:([a-j])|(\d)(?:[.,]0+)?)[.)]?$/i
const LABELLED = /^\(?([a-f])[.)] +(.+)$/is
const SYNONYMS = new Map([
  ['true', 'vrai'],
  ['false', 'faux'],
])

/** Forgives case, spacing and the decimal mark, but not accents: `a` is not `à`. */
function looseText(text: string): string {
  const loose = text.toLowerCase().replace(/\s+/g, ' ').replaceAll('’', "'")
  // `1.000` may be a thousand, so three decimals are left as they are.
  const number = /^(-?\d+)[.,](\d{1,2})$/.exec(loose)
  if (number) return Number(number[2]) === 0 ? `${number[1]}` : `${number[1]},${number[2]}`
  return SYNONYMS.get(loose) ?? loose
}

export function slotWithText(key: string, options: readonly string[]): number | null {
  if (options.includes(key)) return options.indexOf(key)
  const wanted = looseText(key)
  const loose = options.map(looseText)
  const slot = loose.indexOf(wanted)
  return slot !== -1 && slot === loose.lastIndexOf(wanted) ? slot : null
}

/** `B) Goma`, when option B is indeed Goma. */
function slotWithLabel(key: string, options: readonly string[]): number | null {
  const [, label, text] = LABELLED.exec(key) ?? []
  return label && text && slotWithText(text, options) === slotOf(label) ? slotOf(label) : null
}

export function readKey(key: string, options: readonly string[]): KeyReadings {
  const [, letter, digit] = POSITION.exec(key) ?? []
  const label = letter ?? digit
  return {
    text: slotWithText(key, options) ?? slotWithLabel(key, options),
    position: label ? { style: letter ? 'letter' : 'number', slot: slotOf(label) } : null,
  }
}

/** `1,3`, `A et C` */
export function namesSeveral(key: string): boolean {
  return key.length < 40 && /^[a-f1-6](?:(?: ?[,;/&+.] ?| et | and | )[a-f1-6])+$/i.test(key)
}

const LOOKALIKES = {
  letter: [/^[a-f]$/i],
  number: [
    /\d|^(?:z[eé]ro|une?|deux|trois|quatre|cinq|six|one|two|three|four|five)\b/i,
    /^[IVX]+$/,
  ],
}

/** Whether a key of this style could also be a slip or a shorthand for one of these options. */
export function resemblesOptions(style: Position['style'], options: readonly string[]): boolean {
  return options.some((option) => LOOKALIKES[style].some((pattern) => pattern.test(option)))
}
