import { shiftText } from '../shift-text.ts'
import { child, childrenNamed, type XmlElement } from '../xml.ts'
import { valueAt } from './styles.ts'

const NO_TEXT = '\ufffc'

const grouped = (text: string): string => (/^(?:[\d,]+|\p{L})$/u.test(text) ? text : `(${text})`)

function lineOf(element: XmlElement | undefined): string {
  if (!element || element.name.endsWith('Pr')) return ''
  const part = (name: string): string => lineOf(child(element, name))
  switch (element.name) {
    case 't':
      return element.text
    case 'f':
      if (valueAt(element, 'fPr', 'type') === 'noBar') return NO_TEXT
      return `${grouped(part('num'))}/${grouped(part('den'))}`
    case 'sSup':
      return part('e') + shiftText(part('sup'), 'superscript')
    case 'sSub':
      return part('e') + shiftText(part('sub'), 'subscript')
    case 'rad':
      return `${shiftText(part('deg'), 'superscript')}√${grouped(part('e'))}`
    case 'func':
      return `${part('fName')} ${part('e')}`
    case 'd': {
      const sign = (name: string, usual: string): string => valueAt(element, 'dPr', name) ?? usual
      const inside = childrenNamed(element, 'e').map(lineOf).join(sign('sepChr', '|'))
      return sign('begChr', '(') + inside + sign('endChr', ')')
    }
    default:
      if (!/^(?:oMath|r|e|num|den|sup|sub|deg|fName|ins|bookmark\w+)$/.test(element.name))
        return NO_TEXT
      return element.children.map(pieceOf).join('')
  }
}

/** Next to anything but a sign, a fraction needs brackets: ½x is not 1/2x. */
function pieceOf(element: XmlElement, index: number, siblings: readonly XmlElement[]): string {
  const text = lineOf(element)
  if (element.name !== 'f') return text
  const isApart = (sibling: XmlElement | undefined, sign: RegExp): boolean =>
    !sibling || sibling.name.endsWith('Pr') || sign.test(child(sibling, 't')?.text ?? '?')
  return isApart(siblings[index - 1], /[-−+=<>×(]\s*$/) &&
    isApart(siblings[index + 1], /^\s*[-−+=<>×)]/)
    ? text
    : `(${text})`
}

/** A Word equation on one line. Null for what would lose its meaning: a matrix, an integral. */
export function formulaText(formula: XmlElement): string | null {
  const text = lineOf(formula)
  return text.includes(NO_TEXT) ? null : text
}
