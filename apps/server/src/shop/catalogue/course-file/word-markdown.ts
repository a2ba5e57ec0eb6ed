import { asUnderlined } from '@champion/shared/markup'
import { maskFormulas, unmaskFormulas } from '../../../bank/formats/formula-marks.ts'
import { runsOf, type StyledLine } from '../../../platform/files/styled-line.ts'

const BULLET = /^•\s/

function escaped(text: string): string {
  const masked = maskFormulas(text).replace(/[\\`*_[\]<|]/g, '\\$&')
  return unmaskFormulas(masked)
}

/** Punctuation stays outside the stars, or Markdown would not read them. */
const inBold = (markdown: string): string =>
  markdown.includes('\\') ? markdown : markdown.replace(/[^\s\p{P}](?:.*[^\s\p{P}])?/u, '**$&**')

function withStyles(line: StyledLine): string {
  let from = 0
  const runs = runsOf(line, 'underline').map(({ run, isMarked }) => {
    const spans = line.spans?.map((span) => ({
      ...span,
      from: span.from - from,
      to: span.to - from,
    }))
    from += run.length
    if (isMarked && !run.includes('\\')) return asUnderlined(run)
    return runsOf({ ...line, text: run, spans }, 'bold')
      .map((part) => (part.isMarked ? inBold(escaped(part.run)) : escaped(part.run)))
      .join('')
  })
  return runs.join('')
}

const rowOf = (cells: readonly string[]): string => `| ${cells.map(escaped).join(' | ')} |`

/** Headings, bold, underlines, lists, tables, equations and pictures. */
export function wordToMarkdown(
  lines: readonly StyledLine[],
  warn: (line: number, reason: string) => void,
): string {
  let markdown = ''
  for (const [at, line] of lines.entries()) {
    const { cells, picture, hasMedia, isHeading, depth = 0 } = line
    const above = lines[at - 1]
    if (cells && cells.length > 1) {
      const isFirst = above?.cells?.length !== cells.length || above.line !== line.line - 1
      markdown += isFirst
        ? `\n\n${rowOf(cells)}\n|${' --- |'.repeat(cells.length)}`
        : `\n${rowOf(cells)}`
      if (hasMedia) warn(line.line, 'Une image placée dans un tableau n’a pas été reprise.')
      continue
    }
    if (isHeading && depth < 6) markdown += `\n\n${'#'.repeat(depth + 1)} ${line.text.trim()}`
    else markdown += `\n\n${withStyles(line).trim().replace(/^[#>]/, '\\$&').replace(BULLET, '- ')}`
    if (picture)
      markdown += `\n\n![${picture.description.replace(/[[\]\s]+/g, ' ')}](${picture.src})`
    else if (hasMedia)
      warn(
        line.line,
        'Un dessin, un graphique ou une équation n’a pas pu être repris. Ajoutez-le comme image.',
      )
  }
  return markdown
}
