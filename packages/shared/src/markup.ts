// Markup is plain text with `\(formulas\)` and `\souligne{words}`. A doubled backslash stays text.

export type Piece = { kind: 'text' | 'formula' | 'underlined'; text: string }

const MARK = /(\\+)(?:\(([^]{1,1500}?)\\\)|souligne\{([^{}]+)\}|(\(|souligne\{))/g
const OPENING = /\\+(?:\(|souligne\{)/g

export const asFormula = (tex: string): string => `\\(${tex.trim()}\\)`

export const asUnderlined = (words: string): string =>
  words.replace(/[^{}\s](?:[^{}]*[^{}\s])?/g, '\\souligne{$&}')

/** Markup that shows this text as it is. */
export const asMarkup = (text: string): string => text.replace(OPENING, '\\$&')

export function piecesOf(markup: string): Piece[] {
  const pieces: Piece[] = []
  const marks = new RegExp(MARK)
  let [text, end] = ['', 0]
  for (let mark = marks.exec(markup); mark; mark = marks.exec(markup)) {
    const [whole, slashes = '', formula, underlined] = mark
    text += markup.slice(end, mark.index)
    if (slashes.length > 1) {
      text += slashes.slice(1)
      marks.lastIndex = mark.index + slashes.length
    } else if (formula?.trim() || underlined) {
      pieces.push(
        { kind: 'text', text },
        { kind: formula ? 'formula' : 'underlined', text: formula ?? underlined ?? '' },
      )
      text = ''
    } else text += whole
    end = marks.lastIndex
  }
  pieces.push({ kind: 'text', text: text + markup.slice(end) })
  return pieces.filter((piece) => piece.text)
}

export const formulasIn = (markup: string): string[] =>
  piecesOf(markup).flatMap(({ kind, text }) => (kind === 'formula' ? text : []))

export const hasMarks = (markup: string): boolean =>
  markup.includes('\\') && piecesOf(markup).some(({ kind }) => kind !== 'text')

export const sourceOfMark = ({ kind, text }: Piece): string =>
  kind === 'formula' ? `\\(${text}\\)` : `\\souligne{${text}}`
