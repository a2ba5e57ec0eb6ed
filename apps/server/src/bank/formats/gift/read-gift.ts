import { filledLines } from '../../../platform/files/lines.ts'
import { type FileItem, type FileReading, ONE_PICTURE, PASSAGE_JOINED } from '../file-item.ts'
import { looksLikeHtml, showsMedia, takePicture } from '../html-text.ts'
import { categoryOf, isPassage } from '../moodle.ts'
import { withoutLabels } from '../option-order.ts'
import { readGiftAnswers } from './gift-answers.ts'
import { formatOf, hideEscapes, plainText, showEscapes } from './gift-text.ts'

interface Block {
  line: number
  category: string | null
  lines: string[]
}

const ANSWER_BLOCK = /\{\s*(?:[=~#]|(?:t|f|true|false|vrai|faux)\s*[#}])/gi
const FIRST_OPTION = /^[ \t*-]{0,9}a[.)]/gim
const AIKEN_KEY = /^(?:answer|r[eé]ponse)\s?: ?[a-j]$/im
const BLANK = '_____'

function* blocksOf(text: string): Generator<Block> {
  let category: string | null = null
  let block: Block | null = null
  let previousLine = 0
  let closed = false
  for (const { line, content } of filledLines(text)) {
    const path = /^\$CATEGORY\s?:(.*)/is.exec(content)?.[1]
    // A blank line ends an item, unless what follows can only be more of its answers.
    const parted = line > previousLine + 1 && (closed || !/^[{}=~#]/.test(content))
    if (block && (parted || path !== undefined || (closed && content.startsWith('::')))) {
      yield block
      block = null
      closed = false
    }
    previousLine = line
    if (path !== undefined) category = categoryOf(path)
    else if (!content.startsWith('//')) {
      const source = hideEscapes(content)
      block ??= { line, category, lines: [] }
      block.lines.push(source)
      closed ||= source.includes('}')
    }
  }
  if (block) yield block
}

/** Answers in the middle of a sentence leave a blank to fill. */
function questionText(before: string, after: string, trueFalse: boolean): string {
  const goesOn = /[\p{L}\p{N}]/u.test(after.replace(/<[^<>]*>/g, ''))
  if (trueFalse) return goesOn ? before + after : before
  const endsInBlank = after.trim() !== '' && !/[.?!:]$/.test(before.trimEnd())
  return goesOn || endsInBlank ? before + BLANK + after : before
}

const sourceOf = ({ lines }: Block): string => lines.join('\n').replace(/^::.*?::/s, '')

function readBlock(block: Block): FileItem {
  const { line, category } = block
  const where = `ligne ${line}`
  const source = sourceOf(block)
  const [before = '', inside, after, extra] = source.split(/[{}]/, 4)
  if (inside === undefined)
    return { where, reason: 'Ce texte n’a pas de réponses entre accolades.' }
  if (after === undefined || source[before.length] !== '{') {
    return { where, reason: 'Il manque une accolade autour des réponses.' }
  }
  if (extra !== undefined) {
    return {
      where,
      reason:
        'Il y a plusieurs paires d’accolades : séparez les questions par une ligne vide, et écrivez « \\{ » et « \\} » dans le texte.',
    }
  }
  const [body = '', feedback = ''] = inside.split('####', 2)
  const answers = readGiftAnswers(body.trim())
  if ('reason' in answers) return { where, reason: answers.reason }
  if (showsMedia(body)) return { where, reason: ONE_PICTURE }
  const stem = takePicture(showEscapes(questionText(before, after, answers.trueFalse)))
  if ('reason' in stem) return { where, ...stem }

  // Moodle shows HTML whether or not the item declares it, but an option `<br>` is about HTML.
  const isHtml =
    looksLikeHtml(before + body + after) &&
    answers.options.every((option) => plainText(option, 'html').trim() || !option.trim())
  const format = formatOf(before) ?? (isHtml ? 'html' : undefined)
  const options = withoutLabels(answers.options.map((option) => plainText(option, format)))
  return {
    where,
    question: plainText(stem.rest, format, true),
    picture: stem.picture,
    options,
    answer: options[answers.right] ?? '',
    category,
    explanation: plainText(feedback, format ?? (looksLikeHtml(feedback) ? 'html' : undefined)),
  }
}

function* itemsOf(text: string): Generator<FileItem> {
  let category: string | null = null
  let passage = ''
  for (const block of blocksOf(text)) {
    const source = sourceOf(block)
    if (block.category !== category) [category, passage] = [block.category, '']
    if (!/[{}]/.test(source)) {
      const description = plainText(source, looksLikeHtml(source) ? 'html' : undefined, true).trim()
      passage = isPassage(description) && !description.endsWith('?') ? description : ''
      if (passage) continue
    }
    yield {
      ...readBlock(block),
      ...(passage && { passage, warning: PASSAGE_JOINED }),
    }
  }
}

/** Null for other texts, such as a typed test that happens to hold the set `{f}`. */
export function readGift(text: string): FileReading | null {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0
  const blocks = count(ANSWER_BLOCK)
  const isGift = blocks > 0 && blocks >= count(FIRST_OPTION) && !AIKEN_KEY.test(text)
  return isGift ? { format: 'Moodle GIFT', items: itemsOf(text) } : null
}
