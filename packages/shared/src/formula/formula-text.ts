import { shiftText } from '../shift-text.ts'

/** A node of KaTeX's MathML tree. */
export interface MathNode {
  type?: string
  text?: string
  /** Of a space. */
  character?: string | null
  attributes?: Record<string, string>
  children?: MathNode[]
}

const SETS: Record<string, string> = { N: 'ℕ', Z: 'ℤ', Q: 'ℚ', R: 'ℝ', C: 'ℂ' }
const ACCENTS: Record<string, string> = {
  '⃗': 'vec',
  '→': 'vec',
  '‾': 'barre',
  ˉ: 'barre',
  '^': 'chapeau',
}
const RELATION = /^[=≠<>≤≥≈≡→⇒⇔⟺⟹⇌∈∉⊂∧∨×]$/
const SIGN = /^[-−+±]$/
/** Around an operator: a space, or nothing. */
const GAP = '\ue000'
const ATOM = /^(?:[\d,]+|√?\p{L}|√[\d,]+|\([^()]*\)|\[[^[\]]*\])[⁰¹²³⁴-ₙ′!]*$/u

const grouped = (text: string): string => (ATOM.test(text) ? text : `(${text})`)

function raised(text: string): string {
  if (text === '∘') return '°'
  if (/^[′∗]+$/.test(text)) return text
  return /^[a-zèé]+$/.test(text) && text !== 'n'
    ? `^${grouped(text)}`
    : shiftText(text.replace(/[ \ue000]/g, ''), 'superscript')
}

function lowered(text: string): string {
  return /^[\d+−() \ue000]*$/.test(text)
    ? shiftText(text.replace(/[ \ue000]/g, ''), 'subscript')
    : `_${/^\p{L}+$/u.test(text) ? text : grouped(text)}`
}

const isFraction = ({ type, children }: MathNode): boolean =>
  type === 'mfrac' || (type === 'mstyle' && children?.length === 1 && children.every(isFraction))

function rowText(nodes: MathNode[]): string {
  const texts = nodes.map(textOfNode)
  const isOperator = (text = ''): boolean => RELATION.test(text) || SIGN.test(text)
  const opens = (text?: string): boolean =>
    text === undefined || /^[([;,]$/.test(text) || isOperator(text)
  const closes = (text?: string): boolean =>
    text === undefined || /^[)\];,]$/.test(text) || isOperator(text)
  return nodes
    .map((node, at) => {
      const text = texts[at] ?? ''
      const before = texts.slice(0, at).filter(Boolean).pop()
      // ½x is not 1/2x.
      if (isFraction(node) && !(opens(before) && closes(texts[at + 1]))) return `(${text})`
      const isBinary = SIGN.test(text) && !opens(before) && at < nodes.length - 1
      return RELATION.test(text) || isBinary ? GAP + text + GAP : text
    })
    .join('')
}

function textOfNode(node: MathNode): string {
  const { type, attributes = {}, children = [] } = node
  const part = (at: number): string => (children[at] ? textOfNode(children[at]).trim() : '')
  const afterScripts = (): string => (/^(?:lim|∑|∫|∏|log)/.test(part(0)) ? ' ' : '')
  switch (type) {
    case undefined:
      return node.text ?? (node.children ? rowText(children) : node.character === '' ? '' : ' ')
    case 'annotation':
    case 'mphantom':
      return ''
    case 'mspace':
      return ' '
    case 'mi':
    case 'mn':
    case 'mo':
    case 'mtext': {
      const text = children.map(textOfNode).join('')
      return (attributes.mathvariant === 'double-struck' && SETS[text]) || text
    }
    case 'mfrac':
      return attributes.linethickness === '0px'
        ? `${part(1)} parmi ${part(0)}`
        : `${grouped(part(0))}/${grouped(part(1))}`
    case 'msqrt':
      return `√${grouped(rowText(children))}`
    case 'mroot':
      return `${raised(part(1))}√${grouped(part(0))}`
    case 'msup':
      return part(0) + raised(part(1))
    case 'msub':
    case 'munder':
      return part(0) + lowered(part(1)) + afterScripts()
    case 'msubsup':
    case 'munderover':
      // With no base, they are an isotope's numbers.
      return part(0)
        ? part(0) + lowered(part(1)) + raised(part(2)) + afterScripts()
        : raised(part(2)) + lowered(part(1))
    case 'mover':
      return attributes.accent && ACCENTS[part(1)]
        ? `${ACCENTS[part(1)]}(${part(0)})`
        : part(0) + (part(1) && `(${part(1)})`)
    case 'mtable':
      return children.map(textOfNode).join(' ; ')
    case 'mtr':
      return children.map(textOfNode).join(' ')
    default:
      return rowText(children)
  }
}

/** A formula on one line of Unicode, for whatever cannot draw it. */
export function lineOf(tree: MathNode, isSpaced: boolean): string {
  return textOfNode(tree)
    .replace(/\ue000/g, isSpaced ? ' ' : '')
    .replace(/\u2061(?=[\p{L}\d√])/gu, ' ')
    .replace(/[\u2061-\u2064\u200b]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
}
