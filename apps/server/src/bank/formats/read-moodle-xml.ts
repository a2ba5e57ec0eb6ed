import { unescape } from 'node:querystring'
import { quote, unreadable } from '../../platform/files/unreadable.ts'
import { child, childrenNamed, readXml, type XmlElement } from '../../platform/files/xml.ts'
import {
  type FileItem,
  type FileReading,
  notSingleChoice,
  ONE_PICTURE,
  PASSAGE_JOINED,
} from './file-item.ts'
import { unifyFormulas } from './formula-marks.ts'
import { htmlToText, looksLikeHtml, showsMedia, takePicture } from './html-text.ts'
import { categoryOf, isPassage, rightAmong } from './moodle.ts'
import { withoutLabels } from './option-order.ts'
import { NEEDS_MEDIA } from './question-draft.ts'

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

function textOf(
  element: XmlElement | undefined,
  { source = sourceOf(element), keepsUnderlines = false } = {},
): string {
  const format = element?.attributes.format
  const isHtml = format === 'html' || (format !== 'plain_text' && looksLikeHtml(source))
  return unifyFormulas(isHtml ? htmlToText(source, keepsUnderlines) : source)
}

/** `@@PLUGINFILE@@/ma%20figure.png` is the `<file>` of that name beside the text. */
function fileIn(text: XmlElement | undefined, src: string): string | undefined {
  const name = unescape(src.split('?')[0]?.split('/').at(-1) ?? '')
  const file = childrenNamed(text, 'file').find(({ attributes }) => attributes.name === name)
  return file && `data:image/any;base64,${file.text.trim()}`
}

function readQuestion(element: XmlElement, category: string | null): FileItem {
  const where = `ligne ${element.line}`
  const { type = '' } = element.attributes
  if (!/^(?:multichoice(?:set)?|truefalse)$/.test(type))
    return { where, reason: notSingleChoice(type) }
  const [question, answers] = [child(element, 'questiontext'), childrenNamed(element, 'answer')]
  const shown = [question, ...answers]
  if (child(element, 'image')?.text.trim()) return { where, reason: NEEDS_MEDIA }
  if (answers.some((answer) => showsMedia(sourceOf(answer)))) return { where, reason: ONE_PICTURE }
  const stem = takePicture(sourceOf(question), (src) => fileIn(question, src))
  if ('reason' in stem) return { where, ...stem }
  // Markup outside CDATA would be cut out of the text.
  const nested = shown.map((each) => child(each, 'text')?.children[0]).find(Boolean)
  if (nested) {
    return { where, reason: `La balise ${quote(nested.name)} doit être dans une section CDATA.` }
  }
  const right = rightAmong(answers.map(({ attributes }) => Number(attributes.fraction ?? 0)))
  if (typeof right !== 'number') return { where, ...right }
  const texts = answers.map((answer) => textOf(answer))
  const options =
    type === 'truefalse'
      ? texts.map((text) => TRUTH.get(text.trim().toLowerCase()) ?? text)
      : withoutLabels(texts)
  return {
    where,
    question: textOf(question, {
      source: stem.rest,
      keepsUnderlines: true,
    }),
    picture: stem.picture,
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
  let passage = ''
  for (const element of readXml(piecesOf(text), ['question'], malformed)) {
    const { type } = element.attributes
    if (type === 'category') {
      category = categoryOf(sourceOf(child(element, 'category')))
      passage = ''
      continue
    }
    if (type === 'description') {
      const description = textOf(child(element, 'questiontext'), { keepsUnderlines: true })
      passage = isPassage(description) ? description : ''
      if (passage) continue
    }
    yield {
      ...readQuestion(element, category),
      ...(passage && { passage, warning: PASSAGE_JOINED }),
    }
  }
}

/** Null unless the text is XML. */
export function readMoodleXml(text: string): FileReading | null {
  const isQuiz = /^\s*</.test(text) && /<quiz[\s>]/.test(text)
  if (isQuiz) return { format: 'Moodle XML', items: itemsOf(text) }
  if (!/^\s*<\?xml/.test(text)) return null
  throw unreadable('Ce fichier XML n’est pas un export de questions « Moodle XML ».')
}
