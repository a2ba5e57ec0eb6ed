import type { StyledLine } from '../../../platform/files/styled-line.ts'
import { slotOf } from '../records/field-names.ts'
import { keyAtEnd, readKeyLine, readNumbered } from './line-patterns.ts'
import { readLabel, TICKS } from './option-line.ts'

const MARK = `[*${TICKS}]\\ufe0f?`
const INNER_LABEL = new RegExp(
  `(?<=\\S)(\\s{1,200})((?:${MARK}|[☐□]|\\[[ xX]\\])\\s?)?\\(?([a-jA-J])([.)])(?=\\s*\\S)`,
  'gu',
)
const SPACED_MARK = new RegExp(`^(?![☑☒])${MARK}\\s$`, 'u')
const MARK_FIRST = new RegExp(`^${MARK}\\s?\\(?[a-j][.)]`, 'iu')
const MARK_LAST = new RegExp(`${MARK}$`, 'u')
const MAX_SPLIT_LENGTH = 2000

interface Cut {
  slot: number
  at: number
  isWide: boolean
  /** The length of a mark that stands between two options, as near to one as to the other. */
  looseMark: number
}

function slice(line: StyledLine, from: number, to = line.text.length): StyledLine {
  const part = line.text.slice(from, to)
  const shift = from + part.length - part.trimStart().length
  const spans = line.spans?.map((span) => ({
    ...span,
    from: span.from - shift,
    to: span.to - shift,
  }))
  return { ...line, text: part.trim(), spans }
}

/** Where further options start on a line that opens with one, or with its question. */
function findCuts(text: string, nextText: string, followsSplit: boolean): Cut[] {
  const first = readLabel(text)
  const cuts: Cut[] = []
  let sign = first?.sign
  for (const { index, 1: gap = '', 2: mark = '', 3: letter = '', 4: ownSign } of text.matchAll(
    INNER_LABEL,
  )) {
    const [slot, previous] = [slotOf(letter), cuts.at(-1)?.slot ?? first?.slot ?? -1]
    const isWide = gap !== ' ' && gap !== '\u00a0'
    const isNext = slot === previous + 1 || (isWide && previous >= 0 && slot > previous)
    if (index < (first?.end ?? 0) || !isNext || ownSign !== (sign ?? ownSign)) continue
    if (previous === -1 && !/[?:…._]$/.test(text.slice(0, index)) && !readNumbered(text)) continue
    sign = ownSign
    cuts.push({
      slot,
      at: index + gap.length,
      isWide,
      looseMark: !isWide && SPACED_MARK.test(mark) ? mark.length : 0,
    })
  }
  const next = readLabel(nextText)
  if (cuts.some(({ slot }) => slot === next?.slot) || (!first && cuts.length < 2)) return []
  // « D. Pierre E. Trudeau » is one option.
  const mayBeInitial = first?.sign === '.' && first.isCapital && first.slot > 0 && !followsSplit
  return mayBeInitial && !cuts.every(({ isWide }) => isWide) ? [] : cuts
}

/** Puts each option, and the key that follows them, on a line of its own. */
export function splitLines(lines: readonly StyledLine[]): StyledLine[] {
  const marksFirst = lines.some(({ text }) => MARK_FIRST.test(text))
  const marksLast = lines.some(({ text }) => MARK_LAST.test(text))
  const split: StyledLine[] = []
  let followsSplit = false
  for (const [index, written] of lines.entries()) {
    const line = written.text === written.text.trim() ? written : slice(written, 0)
    const isSplittable = line.text.length < MAX_SPLIT_LENGTH && !readKeyLine(line.text)
    const cuts: Cut[] = isSplittable
      ? findCuts(line.text, lines[index + 1]?.text ?? '', followsSplit)
      : []
    followsSplit = cuts.length > 0
    const keyAt = isSplittable && (followsSplit || readLabel(line.text)) ? keyAtEnd(line.text) : -1
    let from = 0
    for (const { at, looseMark } of cuts) {
      // Unless the rest of the test shows whose it is, both options get it and neither is chosen.
      split.push(slice(line, from, marksFirst && !marksLast ? at : at + looseMark))
      from = marksLast && !marksFirst ? at + looseMark : at
    }
    if (keyAt > from) split.push(slice(line, from, keyAt), slice(line, keyAt))
    else split.push(from === 0 ? line : slice(line, from))
  }
  return split
}
