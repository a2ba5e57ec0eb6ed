import type { Picture } from '@champion/shared/question'

export type Emphasis = 'bold' | 'stars' | 'underline' | 'highlight' | 'colour'

export interface Span {
  emphasis: Emphasis
  from: number
  to: number
}

/** A line of Word or Markdown as its reader sees it, list label included. */
export interface StyledLine {
  /** From 1. Blank lines are left out, but counted. */
  line: number
  text: string
  spans?: Span[]
  isHeading?: boolean
  /** Of a Word heading, from 0. */
  depth?: number
  /** Of a Word table row. */
  cells?: string[]
  /** It shows something that has no text, such as a picture or a drawing. */
  hasMedia?: boolean
  /** Set when that is one picture, and the file holds it. Its `src` is a data URI. */
  picture?: Picture
}

/** Cuts a line wherever an emphasis starts or ends. */
export function runsOf(
  { text, spans = [] }: StyledLine,
  emphasis: Emphasis,
): { run: string; isMarked: boolean }[] {
  const own = spans.filter((span) => span.emphasis === emphasis)
  const isMarked = (at: number): boolean => own.some(({ from, to }) => from <= at && at < to)
  const runs = []
  for (let from = 0, to = 0; from < text.length; from = to) {
    while (to < text.length && isMarked(to) === isMarked(from)) to++
    runs.push({ run: text.slice(from, to), isMarked: isMarked(from) })
  }
  return runs
}
