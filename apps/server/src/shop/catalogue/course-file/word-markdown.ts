import { maskFormulas, unmaskFormulas } from '../../../bank/formats/formula-marks.ts'
import { runsOf, type StyledLine } from '../../../platform/files/styled-line.ts'

const BULLET = /^•\s/

function escaped(text: string): string {
  const masked = maskFormulas(text).replace(/[\\`*_[\]<|]/g, '\\$&')
  return unmaskFormulas(masked)
}

function withBold(line: StyledLine): string {
  return runsOf(line, 'bold')
    .map(({ run, isMarked }) =>
      isMarked
        ? escaped(run).replace(/[^\s\p{P}](?:.*[^\s\p{P}])?/u, (words) =>
            run.includes('\\(') ? words : `**${words}**`,
          )
        : escaped(run),
    )
    .join('')
}

const rowOf = (cells: readonly string[]): string => `| ${cells.map(escaped).join(' | ')} |`

/** Headings, bold, lists, tables, equations and pictures. */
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
    else markdown += `\n\n${withBold(line).trim().replace(/^[#>]/, '\\$&').replace(BULLET, '- ')}`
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
