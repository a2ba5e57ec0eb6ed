import { filledLines } from '../../platform/files/lines.ts'
import { SEVERAL_ANSWERS, type FileItem, type FileReading } from './file-item.ts'
import { notAnOption } from './question-draft.ts'
import { slotOf } from './records/field-names.ts'
import { namesSeveral } from './records/key-readings.ts'

const ANSWER_LINE = /^(?:answer|(?:bonne\s)?r(?:e|é|e\u0301)ponse)\s{0,3}:(.*)$/is
// Letters stop at J, so that « M. Dupont » is never an option.
const OPTION_LINE = /^([a-j])\s?([.)])(.*)$/is

interface Option {
  slot: number
  mark: string
  text: string
  content: string
}

interface Item {
  line: number
  lastLine: number
  question: string[]
  options: Option[]
}

function readOption(content: string): Option | null {
  const [, letter, mark = '', text = ''] = OPTION_LINE.exec(content) ?? []
  return letter ? { slot: slotOf(letter), mark, text: text.trim(), content } : null
}

function finish(item: Item, key: string | null): FileItem {
  const where = `ligne ${item.line}`
  const skip = (reason: string): FileItem => ({ where, reason })
  // A last line of question such as « A. Camus » looks like an option, but for its mark.
  const start = item.options.findIndex(({ mark }) => mark === item.options.at(-1)?.mark)
  const lines = [...item.question, ...item.options.slice(0, start).map(({ content }) => content)]
  const options = item.options.slice(start)
  if (options.length === 0) return skip('Ce texte n’est pas suivi de propositions « A) », « B) »…')
  if (key === null) return skip('Il manque la ligne « ANSWER: » après les propositions.')
  if (options.some(({ slot }, index) => slot !== index)) {
    return skip('Les lettres des propositions ne se suivent pas à partir de A.')
  }
  if (namesSeveral(key)) return skip(SEVERAL_ANSWERS)
  const named = readOption(key.length === 1 ? `${key})` : key)
  const answer = options[named?.slot ?? -1]?.text
  if (!answer || (named?.text && named.text !== answer)) return skip(notAnOption(key))
  const question = lines.join('\n').replace(/^\d{1,4}[.)]\s+/, '')
  return { where, question, options: options.map(({ text }) => text), answer }
}

function* itemsOf(text: string): Generator<FileItem> {
  let item: Item | null = null
  for (const { line, content } of filledLines(text)) {
    const key = ANSWER_LINE.exec(content)?.[1]?.trim()
    if (key !== undefined) {
      yield item
        ? finish(item, key)
        : { where: `ligne ${line}`, reason: 'Cette réponse ne suit aucune question.' }
      item = null
      continue
    }
    const option = readOption(content)
    if (item && option) item.options.push(option)
    else if (item && item.options.length === 0 && line === item.lastLine + 1) {
      item.question.push(content)
      item.lastLine = line
    } else {
      if (item) yield finish(item, null)
      item = { line, lastLine: line, question: [content], options: [] }
    }
  }
  if (item) yield finish(item, null)
}

/** Null unless an option line is somewhere followed by an `ANSWER:` line. */
export function readAiken(text: string): FileReading | null {
  let previous = ''
  for (const { content } of filledLines(text)) {
    if (ANSWER_LINE.test(content) && OPTION_LINE.test(previous)) {
      return { format: 'Aiken', items: itemsOf(text) }
    }
    previous = content
  }
  return null
}
