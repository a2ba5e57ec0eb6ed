// It brings KaTeX: in a browser, only editors load it.
import katex, { type KatexOptions } from 'katex'
import 'katex/contrib/mhchem'
import { formulasIn, piecesOf, sourceOfMark } from '../markup.ts'
import { sizeOfPicture } from '../pictures.ts'
import type { Display, RichParts } from '../question.ts'
import { remembered } from '../remembered.ts'
import { tiePunctuation } from '../text.ts'
import { lineOf, type MathNode } from './formula-text.ts'

const OPTIONS: KatexOptions = { strict: false, trust: false, maxSize: 4, maxExpand: 300 }
// A few of them can make a short formula into a very long one.
const DEFINES_MACRO = /\\(?:[gex]?def|let|futurelet|(?:re)?newcommand|providecommand)(?![a-zA-Z])/

/** A line is as tight as its author wrote the formula. */
const TYPED_SPACE = /(?:^|[^\\a-zA-Z])[a-zA-Z]* /

const { __renderToDomTree: treeOf } = katex as unknown as {
  __renderToDomTree: (tex: string, options: KatexOptions) => MathNode
}

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`)

/** False for what KaTeX cannot read. */
const formulaText = remembered(5000, (tex): string | false => {
  try {
    return (
      !DEFINES_MACRO.test(tex) &&
      lineOf(treeOf(tex, { ...OPTIONS, output: 'mathml' }), TYPED_SPACE.test(tex))
    )
  } catch {
    return false
  }
})

/** With no MathML, which Chrome 87 lacks. The page applies `data-style`, as its policy bars `style`. */
export const formulaHtml = remembered(2000, (tex): string => {
  const text = formulaText(tex)
  if (text === false) return escapeHtml(`\\(${tex}\\)`)
  // In a line's own style, a fraction is too small to read on a phone.
  const drawn = katex.renderToString(`\\displaystyle ${tex}`, {
    ...OPTIONS,
    output: 'html',
    throwOnError: false,
  })
  const inert = drawn.replace(/<[^<>]+>/g, (tag) => tag.replace(' style="', ' data-style="'))
  return `<span role="math" aria-label="${escapeHtml(text)}">${inert}</span>`
})

export const unreadableFormulaIn = (markup: string): string | undefined =>
  formulasIn(markup).find((tex) => formulaText(tex) === false)

export function plainTextOf(markup: string, underline = '_'): string {
  if (!markup.includes('\\')) return markup
  return piecesOf(markup)
    .map(({ kind, text }) => {
      if (kind === 'formula') return formulaText(text) || text
      return kind === 'underlined' ? underline + text + underline : text
    })
    .join('')
}

export function htmlOf(markup: string): string {
  return piecesOf(markup)
    .map(({ kind, text }, at, pieces) => {
      // A word joiner keeps a unit or a full stop on its formula's line.
      if (kind === 'formula')
        return formulaHtml(text) + (/^[\u00a0.,)]/.test(pieces[at + 1]?.text ?? '') ? '\u2060' : '')
      const words = escapeHtml(tiePunctuation(text))
      return kind === 'underlined' ? `<u>${words}</u>` : words
    })
    .join('')
}

/** Draws only the markup of `texts`, so that a question can leave without its explanation. */
export function displayOf(
  { markup = [], passage, picture }: RichParts,
  texts: readonly (string | null)[],
): Display {
  return {
    html: markup
      .filter(([plain]) => texts.includes(plain))
      .map(([plain, source]) => [plain, htmlOf(source)]),
    ...(passage && { passage: htmlOf(passage) }),
    ...(picture && { picture: { ...picture, ...sizeOfPicture(picture.src) } }),
  }
}

/** Each formula and underline of a lesson, whose Markdown the page reads. */
export function drawMarksOf(markdown: string): [source: string, html: string][] {
  const sources = piecesOf(markdown).flatMap((piece) =>
    piece.kind === 'text' ? [] : sourceOfMark(piece),
  )
  return [...new Set(sources)].map((source) => [source, htmlOf(source)])
}
