import { checkLineCount, filledLines } from '../../../platform/files/lines.ts'
import type { StyledLine } from '../../../platform/files/styled-line.ts'

const RULE = /^(?:[-*_=]{3,}|\|[-:| ]+\||```\w*)$/
// Before a word in lower case, a lone `#` or `>` is what the sentence is about.
const HEADING = /^(?!# \p{Ll}{2})#{1,6}\s+/u
const QUOTATION = /^> (?=\D)(?!\p{Ll}{2})/u
const DISCLOSURE = /^(?:<\/?details>|<summary>(?:[^<]|<\/?b>)*<\/summary>)+$/
const IMAGE = /!\[[^[\]]*\]\([^()]*\)/
// Stricter than Markdown, which would take `2*3*4`, `__init__` and a blank to fill for emphasis.
const EMPHASIS =
  /(?<![\p{L}\d*])(?<fence>\*{2,3})(?<bold>[^\s*](?:[^*]|\*(?!\*))*\*??)\k<fence>(?![\d*])|(?<!\S)__(?![a-z]+__)(?<lined>[^\s_][^_]*)__(?!\w)|(?<!\S)\*(?<stars>[\p{L}\d«"(][^*]*)(?<!\s)\*(?![^\s.,;:!?])/gu
// No question is this long, so its markup does not matter.
const MAX_STYLED_LENGTH = 5000

function readLine(line: number, content: string): StyledLine {
  const styled: StyledLine = { line, text: '' }
  if (HEADING.test(content)) styled.isHeading = true
  if (IMAGE.test(content)) styled.hasMedia = true
  const isTableRow = /^\|.*\s\|\s.*\|$/.test(content)
  const source = (isTableRow ? content.slice(1, -1).replaceAll('|', '\t').trim() : content)
    .replace(HEADING, '')
    .replace(QUOTATION, '')
    .replace(/^(\W{0,4}\w{1,5})\\([.)])/, '$1$2')
  let end = 0
  for (const { 0: whole, index, groups = {} } of source.matchAll(EMPHASIS)) {
    styled.text += source.slice(end, index)
    const from = styled.text.length
    styled.text += groups.bold ?? groups.lined ?? groups.stars ?? ''
    ;(styled.spans ??= []).push({
      emphasis: groups.stars ? 'stars' : 'bold',
      from,
      to: styled.text.length,
    })
    end = index + whole.length
  }
  styled.text += source.slice(end)
  return styled
}

/** Plain text, with the marks of Markdown and WhatsApp read as what they show. */
export function markdownLines(text: string): StyledLine[] {
  const lines: StyledLine[] = []
  for (const { line, content } of filledLines(text)) {
    if (content.length > MAX_STYLED_LENGTH) lines.push({ line, text: content })
    else if (!RULE.test(content) && !DISCLOSURE.test(content)) lines.push(readLine(line, content))
    checkLineCount(lines.length)
  }
  return lines
}
