import { quote, unreadable } from '../../platform/files/unreadable.ts'
import { child, childrenNamed, readXml, type XmlElement } from '../../platform/files/xml.ts'
import { type FileItem, type FileReading, NEEDS_MEDIA, notSingleChoice } from './file-item.ts'
import { htmlToText, looksLikeHtml, showsMedia } from './html-text.ts'
import { categoryOf, rightAmong } from './moodle.ts'
import { withoutLabels } from './option-order.ts'

const PIECE_LENGTH = 65_536
const TRUTH = new Map([
  ['true', 'Vrai'],
  ['false', 'Faux'],
])

function* piecesOf(text: string): Generator<string> {
  for (let start = 0; start < text.length; start += PIECE_LENGTH) {
    yield text.slice(start, start + PIECE_LENGTH)
  }
}

const sourceOf = (element: XmlElement | undefined): string => child(element, 'text')?.text ?? ''

function textOf(element: XmlElement | undefined): string {
  const [source, format] = [sourceOf(element), element?.attributes.format]
  const isHtml = format === 'html' || (format !== 'plain_text' && looksLikeHtml(source))
  return isHtml ? htmlToText(source) : source
}

function readQuestion(element: XmlElement, category: string | null): FileItem {
  const where = `ligne ${element.line}`
  const { type = '' } = element.attributes
  if (!/^(?:multichoice(?:set)?|truefalse)$/.test(type))
    return { where, reason: notSingleChoice(type) }
  const [question, answers] = [child(element, 'questiontext'), childrenNamed(element, 'answer')]
  const shown = [question, ...answers]
  if (child(element, 'image')?.text.trim() || shown.some((each) => showsMedia(sourceOf(each)))) {
    return { where, reason: NEEDS_MEDIA }
  }
  // Markup outside CDATA would be cut out of the text.
  const nested = shown.map((each) => child(each, 'text')?.children[0]).find(Boolean)
  if (nested) {
    return { where, reason: `La balise ${quote(nested.name)} doit être dans une section CDATA.` }
  }
  const right = rightAmong(answers.map(({ attributes }) => Number(attributes.fraction ?? 0)))
  if (typeof right !== 'number') return { where, ...right }
  const texts = answers.map(textOf)
  const options =
    type === 'truefalse'
      ? texts.map((text) => TRUTH.get(text.trim().toLowerCase()) ?? text)
      : withoutLabels(texts)
  return {
    where,
    question: textOf(question),
    options,
    answer: options[right] ?? '',
    category,
    explanation: textOf(child(element, 'generalfeedback')),
  }
}

function malformed(line: number): Error {
  return unreadable(
    `Le fichier XML est mal formé ou incomplet à la ligne ${line}. Exportez-le à nouveau depuis Moodle.`,
  )
}

function* itemsOf(text: string): Generator<FileItem> {
  let category: string | null = null
  for (const element of readXml(piecesOf(text), ['question'], malformed)) {
    if (element.attributes.type === 'category')
      category = categoryOf(sourceOf(child(element, 'category')))
    else yield readQuestion(element, category)
  }
}

/** Null unless the text is XML. */
export function readMoodleXml(text: string): FileReading | null {
  const isQuiz = /^\s*</.test(text) && /<quiz[\s>]/.test(text)
  if (isQuiz) return { format: 'Moodle XML', items: itemsOf(text) }
  if (!/^\s*<\?xml/.test(text)) return null
  throw unreadable('Ce fichier XML n’est pas un export de questions « Moodle XML ».')
}
