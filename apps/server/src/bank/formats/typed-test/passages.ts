import type { StyledLine } from '../../../platform/files/styled-line.ts'
import { readNumbered } from './line-patterns.ts'

/** A text that stands by itself: a title, an instruction, or a question. */
export interface Passage {
  line: number
  number: number | null
  text: string
  isHeading: boolean
  hasMedia: boolean
}

/** The lines that are a question's own list (« 1. … 2. … Lesquelles sont vraies ? »). */
function findStatements(
  lines: readonly StyledLine[],
  numbers: (number | undefined)[],
  optionsCiteNumbers: boolean,
): Set<number> {
  const numbered = numbers.flatMap((number, at) => (number === undefined ? [] : [at]))
  const last = numbered.at(-1) ?? -1
  const count = numbers[last] ?? 0
  const run = numbered.slice(-count)
  const lead = (run[0] ?? 0) - 1
  const isList = count > 1 && lead >= 0 && run.every((at, rank) => numbers[at] === rank + 1)
  if (!isList || /[?:…]$/.test(lines[last]?.text ?? '') || /^q/i.test(lines[last]?.text ?? ''))
    return new Set()
  const [leadText, textAfter] = [lines[lead]?.text ?? '', lines[last + 1]?.text ?? '']
  const isIntroduced =
    leadText.endsWith('?') || (/[:.]$/.test(leadText) && /^\p{Lu}/u.test(textAfter))
  return new Set(optionsCiteNumbers || isIntroduced || numbers[lead] !== undefined ? run : [])
}

/** Cuts the lines before some options into passages. The last is their question. */
export function cutPassages(lines: readonly StyledLine[], optionsCiteNumbers = false): Passage[] {
  const numbered = lines.map(({ text }) => readNumbered(text))
  const statements = findStatements(
    lines,
    numbered.map((each) => each?.number),
    optionsCiteNumbers,
  )
  const passages: Passage[] = []
  for (const [at, { line, text, isHeading = false, hasMedia = false }] of lines.entries()) {
    const label = statements.has(at) ? null : numbered[at]
    const open = passages.at(-1)
    const isAdjacent = line <= (lines[at - 1]?.line ?? 0) + 1 && !open?.isHeading && !isHeading
    // A number holds its question together across blank lines, and so does a picture or a list.
    const isHeld =
      open?.number !== null ||
      statements.has(at) ||
      statements.has(at - 1) ||
      (hasMedia && !open.isHeading)
    if (open && !label && (isAdjacent || isHeld)) {
      open.text += `\n${text}`
      open.hasMedia ||= hasMedia
    } else {
      passages.push({
        line,
        number: label?.number ?? null,
        text: label?.rest ?? text,
        isHeading,
        hasMedia,
      })
    }
  }
  return passages
}
