import { filledLines } from '../../../platform/files/lines.ts'
import { NEEDS_MEDIA, type FileItem, type FileReading } from '../file-item.ts'
import { readGiftAnswers } from './gift-answers.ts'
import { formatOf, hideEscapes, plainText } from './gift-text.ts'

interface Block {
  line: number
  category: string | null
  lines: string[]
}

const ANSWER_BLOCK = /\{\s*(?:[=~#]|(?:t|f|true|false|vrai|faux)\s*[#}])/i
const MEDIA = /<(?:img|audio|video)\b|@@PLUGINFILE@@/i
const BLANK = '_____'

/** `$course$/top/Sciences` gives `Sciences`; a doubled slash is a slash in a name. */
function categoryOf(path: string): string | null {
  const name =
    path
      .split(/(?<!\/)\/(?!\/)/)
      .at(-1)
      ?.replaceAll('//', '/')
      .trim() ?? ''
  return /^(?:top|\$\w+\$|)$/.test(name) ? null : name
}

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

function readBlock({ line, category, lines }: Block): FileItem {
  const where = `ligne ${line}`
  const source = lines.join('\n').replace(/^::.*?::/s, '')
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
  if (MEDIA.test(before + body + after)) return { where, reason: NEEDS_MEDIA }

  const format = formatOf(before)
  const options = answers.options.map((option) => plainText(option, format))
  return {
    where,
    question: plainText(questionText(before, after, answers.trueFalse), format),
    options,
    answer: options[answers.right] ?? '',
    category,
    explanation: plainText(feedback, format),
  }
}

function* itemsOf(text: string): Generator<FileItem> {
  for (const block of blocksOf(text)) yield readBlock(block)
}

export function readGift(text: string): FileReading | null {
  return ANSWER_BLOCK.test(text) ? { format: 'Moodle GIFT', items: itemsOf(text) } : null
}
