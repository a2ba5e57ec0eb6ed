import type { StyledLine } from '../../../platform/files/styled-line.ts'
import { explanationIn, readKeyLine, readNumbered } from './line-patterns.ts'
import { type Label, readBullet, readLabel, readOption } from './option-line.ts'

const isPlainSign = ({ sign }: Label): boolean => /^[.)\]]/.test(sign)

function follows(label: Label | null | undefined, previous: Label | null | undefined): boolean {
  return Boolean(
    label && previous && label.sign === previous.sign && label.slot === previous.slot + 1,
  )
}

/** The bullets from `start` on, if they are options: one is marked, or a key follows them. */
function bulletsAt(
  lines: readonly StyledLine[],
  start: number,
): { labels: Label[]; areOptions: boolean } {
  const labels: Label[] = []
  const marked: boolean[] = []
  for (let line = lines[start]; line; line = lines[start + labels.length]) {
    const isOther = readLabel(line.text) ?? readKeyLine(line.text) ?? explanationIn(line.text)
    const label = isOther ? null : readBullet(line.text, labels.length)
    if (!label) break
    labels.push(label)
    marked.push(
      readOption(line, label).marks.some((mark) => mark !== 'bullet' && mark !== 'bold-label'),
    )
  }
  const next = lines[start + labels.length]?.text ?? ''
  const hasKey = marked.includes(true) || readKeyLine(next) !== null
  const isAsked = hasKey || readNumbered(lines[start - 1]?.text ?? '') !== null
  return { labels, areOptions: labels.length > 1 && isAsked && !readLabel(next) }
}

/** For each line, its label if it is an option. */
export function findOptions(lines: readonly StyledLine[]): (Label | null)[] {
  const read = lines.map(({ text, isHeading }) => (isHeading ? null : readLabel(text)))
  const labels = read.map((label, at) => {
    if (!label || follows(label, read[at - 1]) || follows(read[at + 1], label)) return label
    // Out of any sequence, `a - b = 3` is a sum, and « I. Histoire » the title of a part.
    return isPlainSign(label) && !(label.slot === 8 && label.isCapital) ? label : null
  })
  for (let at = 0; at < lines.length; at++) {
    if (read[at] || !readBullet(lines[at]?.text ?? '', 0)) continue
    const { labels: bullets, areOptions } = bulletsAt(lines, at)
    if (areOptions) for (const label of bullets) labels[at + label.slot] = label
    at += Math.max(bullets.length - 1, 0)
  }
  return labels
}
