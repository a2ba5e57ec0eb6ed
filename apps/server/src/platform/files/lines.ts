import { unreadable } from './unreadable.ts'

const MAX_LINES = 600_000

export function checkLineCount(count: number): void {
  if (count <= MAX_LINES) return
  throw unreadable('Le texte dépasse 600 000 lignes. Divisez-le en plusieurs fichiers.')
}

export function countLineBreaks(text: string): number {
  const lineBreak = /\r\n?|\n/g
  let count = 0
  while (lineBreak.test(text)) count++
  return count
}

/** The lines that are not blank, trimmed, with their number. */
export function* filledLines(text: string): Generator<{ line: number; content: string }> {
  let line = 1
  let end = 0
  for (const match of text.matchAll(/[^\r\n]+/g)) {
    line += countLineBreaks(text.slice(end, match.index))
    end = match.index + match[0].length
    const content = match[0].trim()
    if (content) yield { line, content }
  }
}
