import { asUnderlined } from '@champion/shared/markup'
import { runsOf, type StyledLine } from '../../../platform/files/styled-line.ts'
import { PASSAGE_JOINED } from '../file-item.ts'
import { asksAboutUnderline, readUnderlineTags } from '../formula-marks.ts'
import { categoryIn, readNumbered } from './line-patterns.ts'
import type { Label } from './option-line.ts'

/** A text that several questions are about. */
interface ReadingText {
  markup: string
  /** The lines between which its questions stand. */
  from: number
  to: number
  /** The numbers of its questions, if its title gives them. */
  numbers: [first: number, last: number] | null
}

export interface JoinedText {
  passage: string
  /** Set when the title does not say which questions are about it. */
  warning?: string
}

const TITLE =
  /^(?:(?:texte?|passage)(?: ?(?:n° ?)?(?:\d{1,2}|[A-Z])\b)?(?: ?\([^()]*\))? ?(?:[:.–—-]|$)|(?:lis|lisez|lire|read)\b.{0,40}\b(?:texte?|passage|extrait)\b[^:.]*[:.]?)\s*/i
const END = /^fin du (?:texte|passage)\W*$/i
const NUMBERS = /questions? (\d+) ?(?:à|a|to|et|and|[-–]) ?(\d+)/i
const SHORTEST_ON_TITLE_LINE = 40

function withUnderlines(line: StyledLine): string {
  // An underlined label, such as « Question 3 », is only a style.
  const runs = runsOf(line, 'underline').map(({ run, isMarked }) =>
    isMarked && !readNumbered(`${run} `) ? asUnderlined(run) : run,
  )
  return readUnderlineTags(runs.join(''))
}

/** The line where the first question after `title` starts. */
function questionAfter(
  lines: readonly StyledLine[],
  labels: readonly (Label | null)[],
  title: number,
): number {
  let [at, numbered] = [title + 1, -1]
  for (; at < lines.length && !(labels[at] && labels[at + 1]); at++)
    if (readNumbered(lines[at]?.text ?? '')) numbered = at
  return numbered === -1 ? at - 1 : numbered
}

/** Takes out the texts that a title such as « Texte : » announces, and marks underlined words. */
export function takeReadingTexts(
  lines: readonly StyledLine[],
  labels: readonly (Label | null)[],
): {
  lines: StyledLine[]
  labels: (Label | null)[]
  passageOf: (question: { line: number; number: number | null }) => JoinedText | undefined
} {
  const kept = { lines: [] as StyledLine[], labels: [] as (Label | null)[] }
  const texts: ReadingText[] = []
  let [isInQuestion, speaksOfUnderline, searchedTo] = [false, false, 0]
  for (let at = 0; at < lines.length; at++) {
    const [line, label] = [lines[at] as StyledLine, labels[at] ?? null]
    const title = label || isInQuestion || at < searchedTo ? undefined : TITLE.exec(line.text)?.[0]
    const open = texts.at(-1)
    if (
      open?.to === Infinity &&
      !label &&
      (title || line.isHeading || END.test(line.text) || categoryIn(line.text)) &&
      !readNumbered(line.text)
    )
      open.to = line.line
    if (title) {
      searchedTo = questionAfter(lines, labels, at)
      const body = lines.slice(at + 1, searchedTo)
      const markup = [readUnderlineTags(line.text.slice(title.length)), ...body.map(withUnderlines)]
        .join('\n')
        .trim()
      if (
        markup.length >= (body.length > 0 ? 1 : SHORTEST_ON_TITLE_LINE) &&
        !body.some(({ hasMedia }) => hasMedia)
      ) {
        const [, first, last] = NUMBERS.exec(title) ?? []
        texts.push({
          markup,
          from: line.line,
          to: Infinity,
          numbers: first ? [Number(first), Number(last)] : null,
        })
        at = searchedTo - 1
        continue
      }
    }
    if (END.test(line.text)) continue
    isInQuestion = !label && (isInQuestion || readNumbered(line.text) !== null)
    speaksOfUnderline = !label && (speaksOfUnderline || asksAboutUnderline(line.text))
    kept.lines.push(speaksOfUnderline ? { ...line, text: withUnderlines(line), spans: [] } : line)
    kept.labels.push(label)
  }
  return {
    ...kept,
    passageOf({ line, number }) {
      const text = texts.findLast(({ from }) => from < line)
      if (!text?.numbers || number === null)
        return text && line < text.to
          ? { passage: text.markup, warning: PASSAGE_JOINED }
          : undefined
      return number >= text.numbers[0] && number <= text.numbers[1]
        ? { passage: text.markup }
        : undefined
    },
  }
}
