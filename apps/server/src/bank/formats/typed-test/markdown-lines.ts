import type { Picture } from '@champion/shared/question'
import { checkLineCount, filledLines } from '../../../platform/files/lines.ts'
import type { StyledLine } from '../../../platform/files/styled-line.ts'
import { maskFormulas, unifyFormulas } from '../formula-marks.ts'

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

const INLINE_PICTURE = /!\[([^[\]]*)\]\((data:image\/[^()\s]+)[^()]*\)/

function takeInlinePicture(content: string): { rest: string; picture?: Picture } {
  const [whole, description = '', src] = INLINE_PICTURE.exec(content) ?? []
  return whole && src
    ? { rest: content.replace(whole, '').trim(), picture: { src, description } }
    : { rest: content }
}

/** A formula between two lines of `$$` goes on one, and the lines below keep their numbers. */
function joinBlockFormulas(text: string): string {
  return text.replace(
    /^\$\$[ \t]*\r?\n[^$]{1,1500}\$\$/gm,
    (block) => block.replace(/\s+/g, ' ') + block.replace(/[^\n]/g, ''),
  )
}

/** Plain text, with the marks of Markdown and WhatsApp read as what they show. */
export function markdownLines(text: string): StyledLine[] {
  const lines: StyledLine[] = []
  for (const { line, content: written } of filledLines(joinBlockFormulas(text))) {
    const { rest, picture } = takeInlinePicture(written)
    const content = maskFormulas(unifyFormulas(rest))
    if (content.length > MAX_STYLED_LENGTH) lines.push({ line, text: content })
    else if (!RULE.test(content) && !DISCLOSURE.test(content)) lines.push(readLine(line, content))
    const added = lines.at(-1)
    if (picture && added?.line === line)
      Object.assign(added, { picture: added.hasMedia ? undefined : picture, hasMedia: true })
    checkLineCount(lines.length)
  }
  return lines
}
