import { asFormula } from '@champion/shared/markup'
import { shiftText } from '@champion/shared/shift-text'
import type { Emphasis, StyledLine } from '../styled-line.ts'
import { child, type XmlElement } from '../xml.ts'
import { formulaTex } from './formula.ts'
import type { NextLabel } from './numbering.ts'
import type { PictureLookup } from './pictures.ts'
import { type StyleLookup, valueAt } from './styles.ts'

export type UnnumberedLine = Omit<StyledLine, 'line'>

type Property = (name: string) => XmlElement | undefined

const MEDIA = ['drawing', 'pict', 'object', 'AlternateContent']
const REMOVED = ['del', 'moveFrom']
const CHARACTERS: Record<string, string> = { tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }
// The ticks and boxes of the Wingdings fonts, which Word stores by their place in the font.
const SYMBOLS = new Map([
  ['Wingdings FC', '✓'],
  ['Wingdings FE', '☑'],
  ['Wingdings FD', '☒'],
  ['Wingdings A8', '☐'],
  ['Wingdings 6F', '☐'],
  ['Wingdings 71', '☐'],
  ['Wingdings E0', '→'],
  ['Wingdings 2 50', '✓'],
  ['Wingdings 2 52', '☑'],
  ['Wingdings 2 A3', '☐'],
])

function isOn(property: XmlElement | undefined): boolean {
  return (
    Boolean(property) &&
    !/^(?:0|false|off|none|auto|0{6}|white)$/.test(property?.attributes.val ?? '')
  )
}

function emphasesOf(property: Property): Emphasis[] {
  const isShaded = !/^(?:auto|f{6})$/i.test(property('shd')?.attributes.fill ?? 'auto')
  const emphases = [
    isOn(property('b')) && 'bold',
    isOn(property('u')) && 'underline',
    (isOn(property('highlight')) || isShaded) && 'highlight',
    isOn(property('color')) && 'colour',
  ] as const
  return emphases.filter((emphasis) => emphasis !== false)
}

function characterOf({ name, text, attributes }: XmlElement): string {
  if (name === 't') return text.replace(/[\r\n]/g, ' ')
  if (name !== 'sym') return CHARACTERS[name] ?? ''
  return SYMBOLS.get(`${attributes.font} ${attributes.char?.slice(-2).toUpperCase()}`) ?? '\ufffd'
}

/** Runs and equations, out of the links, fields and tracked changes that wrap them. */
function runsOf(element: XmlElement): XmlElement[] {
  if (element.name === 'r' || element.name === 'oMath') return [element]
  return REMOVED.includes(element.name) ? [] : element.children.flatMap(runsOf)
}

/** One line, or more if the paragraph has line breaks. */
export function readParagraph(
  paragraph: XmlElement,
  inStyle: StyleLookup,
  nextLabel: NextLabel,
  pictureIn: PictureLookup,
): UnnumberedLine[] {
  const style = valueAt(paragraph, 'pPr', 'pStyle')
  const listValue = (name: string): string | undefined =>
    (child(paragraph, 'pPr', 'numPr', name) ?? inStyle(style, 'pPr', 'numPr', name))?.attributes.val
  const isDeleted = child(paragraph, 'pPr', 'rPr', 'del') !== undefined
  const label = isDeleted ? '' : nextLabel(listValue('numId') ?? '', Number(listValue('ilvl') ?? 0))
  let line: UnnumberedLine = { text: label && `${/^\w+$/.test(label) ? `${label}.` : label} ` }
  const outline = inStyle(style, 'pPr', 'outlineLvl')
  if (outline) Object.assign(line, { isHeading: true, depth: Number(outline.attributes.val) })
  const lines = [line]

  for (const run of runsOf(paragraph)) {
    const property: Property = (name) =>
      child(run, 'rPr', name) ??
      inStyle(valueAt(run, 'rPr', 'rStyle'), 'rPr', name) ??
      inStyle(style, 'rPr', name)
    if (isOn(property('vanish'))) continue
    const tex = run.name === 'oMath' ? formulaTex(run) : undefined
    const content =
      tex === undefined ? run.children.map(characterOf).join('') : tex && asFormula(tex)
    if (content === null || run.children.some(({ name }) => MEDIA.includes(name))) {
      line.picture = line.hasMedia ? undefined : pictureIn(run)
      line.hasMedia = true
    }
    const position = property('vertAlign')?.attributes.val
    const emphases = emphasesOf(property)
    for (const [index, piece] of (content ?? '').split('\n').entries()) {
      if (index > 0) lines.push((line = { text: '' }))
      const from = line.text.length
      line.text +=
        position === 'superscript' || position === 'subscript' ? shiftText(piece, position) : piece
      for (const emphasis of emphases)
        (line.spans ??= []).push({ emphasis, from, to: line.text.length })
    }
  }
  return lines
}
