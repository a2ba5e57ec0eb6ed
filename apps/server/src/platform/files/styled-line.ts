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
  /** It shows something that has no text: a picture, or a formula too rich for one line. */
  hasMedia?: boolean
}
