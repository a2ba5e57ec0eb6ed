import type { Emphasis, StyledLine } from '../../../platform/files/styled-line.ts'
import { slotOf } from '../records/field-names.ts'

/** What may set the right option apart. `bullet` is a star before the label; `star`, in the text. */
export type Mark = Emphasis | 'bold-label' | 'bullet' | 'tick' | 'star'

export interface Label {
  slot: number
  /** The label without its letter: `)`, `.`, `-`. A bullet or a box alone is `•`. */
  sign: string
  isCapital: boolean
  /** Where the option's text starts. */
  end: number
}

export interface Option {
  /** Without its marks. */
  text: string
  /** With a star that may be part of it, as in `int*`. */
  starred: string
  marks: Mark[]
}

export const TICKS = '✓✔✅☑☒🗸'
const TICK = `(?:[${TICKS}]\\ufe0f?|\\[[xX✓✔*]\\]|\\([xX✓✔*]\\))`
const BLANK = '(?:[☐□○◯❌✗✘]\\ufe0f?|\\[ ?\\]|\\( \\))'
const LEAD = `^(?:[-–•+◦▪]\\s+|\\\\?\\*\\s*|${TICK}\\s*|${BLANK}\\s*){0,3}`
// Letters stop at J, so that « M. Dupont » is never an option.
const LETTERED = new RegExp(
  `${LEAD}[([]?([a-jA-J])(?:\\s?(\\.(?:\\)|-(?=\\s))?|[)\\]])|\\s?([-–:/])(?=\\s|\\p{Lu}\\p{Ll})|(\\t))\\s*`,
  'u',
)
const BULLETED = new RegExp(`${LEAD}(?=\\S)`, 'u')
const TICK_ANYWHERE = new RegExp(TICK, 'u')
const SAYS_RIGHT =
  '(?:bonne r[eé]ponse|r[eé]ponse (?:correcte|juste)|correcte?|correct answer|juste)'
const TICK_AROUND = new RegExp(
  `^${TICK}\\s*(?=\\S)|(?<=\\S)(?:\\s{0,9}(?:${TICK}|[([]${SAYS_RIGHT}[)\\]]|(?:←|<-+) ?${SAYS_RIGHT})|\\s{1,9}√){1,2}$`,
  'giu',
)
const BLANK_AROUND = new RegExp(`^${BLANK}\\s+(?=\\S)|(?<=\\S)\\s{0,9}[☐❌✗✘]\\ufe0f?$`, 'gu')
const STAR_AROUND = /^\\?\*\s?(?=[\p{L}\d«"])|(?<=[^\s*])\s{0,9}\\?\*$/gu
const NUMBER_SET = /(?:^|\s)(?:[NZQRCD]|[ℕℤℚℝℂ])[-+₊₋]?\*$/

/** `A)`, `b.`, `(c)`, `d -`, after any bullet or mark. */
export function readLabel(text: string): Label | null {
  const [label, letter, ...signs] = LETTERED.exec(text) ?? []
  if (!label || !letter) return null
  return { slot: slotOf(letter), sign: signs.join(''), isCapital: letter < 'a', end: label.length }
}

/** `- Kivu`, `- [x] Kivu`, `☐ Kivu`: an option only by its company. */
export function readBullet(text: string, slot: number): Label | null {
  const end = BULLETED.exec(text)?.[0].length
  return end ? { slot, sign: '•', isCapital: false, end } : null
}

/** The emphases that cover every letter and digit between two places. */
function emphasesOver({ text, spans }: StyledLine, from: number, to: number): Emphasis[] {
  if (!spans) return []
  const part = text.slice(from, to)
  const counted = /[\p{L}\d]/u.test(part) ? /[\p{L}\d]/gu : /\S/g
  const places = Array.from(part.matchAll(counted), ({ index }) => from + index)
  return [...new Set(spans.map(({ emphasis }) => emphasis))].filter(
    (emphasis) =>
      places.length > 0 &&
      places.every((at) =>
        spans.some((span) => span.emphasis === emphasis && span.from <= at && at < span.to),
      ),
  )
}

export function readOption(line: StyledLine, { end }: Label): Option {
  const label = line.text.slice(0, end)
  const written = line.text.slice(end).trim().replace(BLANK_AROUND, '')
  const starred = written.replace(TICK_AROUND, '')
  const text = NUMBER_SET.test(starred) ? starred : starred.replace(STAR_AROUND, '')
  const start = line.text.indexOf(text, end)
  const marks: Mark[] = text.length > 1000 ? [] : emphasesOver(line, start, start + text.length)
  if (emphasesOver(line, 0, end).includes('bold')) marks.push('bold-label')
  if (starred !== written || TICK_ANYWHERE.test(label)) marks.push('tick')
  // After a star that is only the list's bullet, a second one is the mark.
  const stars = label.split('*').length - 1
  if (stars > 0) marks.push('bullet')
  if (stars > 1 && !marks.includes('tick')) marks.push('tick')
  if (text !== starred) marks.push('star')
  return { text, starred, marks }
}
