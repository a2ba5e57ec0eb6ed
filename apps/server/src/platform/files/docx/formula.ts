import { child, childrenNamed, type XmlElement } from '../xml.ts'
import { valueAt } from './styles.ts'

const UNKNOWN = '\ufffc'
const CONTAINER =
  /^(?:oMath|r|e|num|den|sup|sub|deg|lim|fName|ins|box|borderBox|bookmark\w+|proofErr)$/
const FUNCTION = /^(?:sin|cos|tan|cot|ln|log|exp|lim|arcsin|arccos|arctan|min|max|det)$/
const ACCENTS: Record<string, string> = {
  '\u20d7': 'vec',
  '\u0305': 'overline',
  '\u0304': 'overline',
  '\u0307': 'dot',
  '\u0303': 'widetilde',
  '\u0302': 'widehat',
}
const ESCAPES: Record<string, string> = {
  '\\': '\\backslash ',
  '^': '\\wedge ',
  '~': '\\sim ',
  ' ': '\\ ',
}

function runTex(run: XmlElement): string {
  const text = childrenNamed(run, 't')
    .map((each) => each.text)
    .join('')
  if (FUNCTION.test(text)) return `\\${text} `
  const tex = text
    .replace(/[\\^~ ]|[{}#$%&_]/g, (sign) => ESCAPES[sign] ?? `\\${sign}`)
    .replace(/(?<=\d),(?=\d)/g, '{,}')
  const properties = childrenNamed(run, 'rPr')
  if (properties.some((each) => valueAt(each, 'scr') === 'double-struck')) return `\\mathbb{${tex}}`
  const isUpright = properties.some((each) => child(each, 'nor') ?? valueAt(each, 'sty') === 'p')
  return isUpright && /\p{L}/u.test(text) ? `\\mathrm{${tex}}` : tex
}

const fence = (sign: string): string => (/[{}]/.test(sign) ? `\\${sign}` : sign || '.')

function texOf(element: XmlElement | undefined): string {
  if (!element || element.name.endsWith('Pr')) return ''
  const part = (name: string): string => `{${texOf(child(element, name))}}`
  const setting = (name: string): string | undefined => valueAt(element, `${element.name}Pr`, name)
  const cells = (row: XmlElement): string[] => childrenNamed(row, 'e').map(texOf)
  switch (element.name) {
    case 'r':
      return runTex(element)
    case 'f':
      return `${setting('type') === 'noBar' ? '\\genfrac{}{}{0pt}{}' : '\\frac'}${part('num')}${part('den')}`
    case 'sSup':
      return `${part('e')}^${part('sup')}`
    case 'sSub':
      return `${part('e')}_${part('sub')}`
    case 'sSubSup':
      return `${part('e')}_${part('sub')}^${part('sup')}`
    case 'sPre':
      return `{}_${part('sub')}^${part('sup')}${part('e')}`
    case 'rad':
      return `\\sqrt${part('deg') === '{}' ? '' : `[${part('deg')}]`}${part('e')}`
    case 'func':
      return `${texOf(child(element, 'fName'))}${part('e')}`
    case 'limLow':
      return `\\mathop${part('e')}\\limits_${part('lim')}`
    case 'limUpp':
      return `\\overset${part('lim')}${part('e')}`
    case 'nary':
      return `${setting('chr') ?? '∫'}_${part('sub')}^${part('sup')}${part('e')}`
    case 'bar':
      return `\\${setting('pos') === 'top' ? 'overline' : 'underline'}${part('e')}`
    case 'acc': {
      const accent = ACCENTS[setting('chr') ?? '\u0302']
      return accent ? `\\${accent}${part('e')}` : UNKNOWN
    }
    case 'd':
      return `\\left${fence(setting('begChr') ?? '(')}${cells(element).join(setting('sepChr') ?? '|')}\\right${fence(setting('endChr') ?? ')')}`
    case 'm':
      return `\\begin{matrix}${childrenNamed(element, 'mr')
        .map((row) => cells(row).join('&'))
        .join('\\\\ ')}\\end{matrix}`
    case 'eqArr':
      return `\\begin{array}{l}${cells(element).join('\\\\ ').replaceAll('\\&', '')}\\end{array}`
    default:
      return CONTAINER.test(element.name) ? element.children.map(texOf).join('') : UNKNOWN
  }
}

/** A Word equation as LaTeX. Null if it has a part that would be lost. */
export function formulaTex(formula: XmlElement): string | null {
  const tex = texOf(formula).replace(/(?:\\ )+$/, '')
  return tex.includes(UNKNOWN) ? null : tex
}
