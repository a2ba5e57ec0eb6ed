import { asFormula } from '@champion/shared/markup'
import { decodeHTML } from 'entities'
import { maskFormulas, unifyFormulas, unmaskFormulas } from '../formula-marks.ts'
import { htmlToText } from '../html-text.ts'

const ESCAPABLE = '\\:#={}~'
// Unicode sets these code points aside for internal use, so no real text holds them.
const FIRST_STAND_IN = 0xfdd0
const FORMAT = /^\s*\[(html|moodle|plain|markdown)\]/

// Moodle doubles each backslash when it exports, and a teacher who types does not.
const FORMULA = /\\{1,2}\((.{1,1500}?)\\{1,2}\)|\$\$([^$]{1,1500})\$\$/g

function readFormula(tex: string, isExported: boolean): string {
  const hasBareBraces = /(?<!\\)[{}]/.test(tex)
  const escaped = isExported ? /\\([\\:#={}~])/g : hasBareBraces ? /\\([:#=~])/g : /\\([:#={}~])/g
  return tex.replace(escaped, '$1')
}

/** So that a formula's `=` and braces are never taken for GIFT's, escaped or not. */
function hideFormulas(source: string): string {
  return source.replace(FORMULA, (whole, inBrackets?: string, inDollars?: string) => {
    const tex = readFormula(inBrackets ?? inDollars ?? '', /\\\\[(a-zA-Z]/.test(whole))
    const marked = inDollars ? unifyFormulas(`$$${tex}$$`) : asFormula(tex)
    // `{=5 $$ ~10 $$}` holds two prices.
    return marked.startsWith('$') || /^\s~\d/.test(inDollars ?? '') ? whole : maskFormulas(marked)
  })
}

/** Replaces escaped characters with stand-ins, so that every mark left is syntax. */
export function hideEscapes(source: string): string {
  return hideFormulas(source).replace(/\\([\\:#={}~n])/g, (_, character: string) =>
    character === 'n'
      ? '\ufdd7'
      : String.fromCharCode(FIRST_STAND_IN + ESCAPABLE.indexOf(character)),
  )
}

/** All but the line break, which `plainText` must tell from a wrapped line. */
export function showEscapes(text: string): string {
  return text.replace(/[\ufdd0-\ufdd6]/g, (standIn) =>
    ESCAPABLE.charAt(standIn.charCodeAt(0) - FIRST_STAND_IN),
  )
}

/** The format that a text declares, such as `html`. Its options inherit it. */
export function formatOf(text: string): string | undefined {
  return FORMAT.exec(text)?.[1]
}

export function plainText(
  source: string,
  inherited: string | undefined,
  keepsUnderlines = false,
): string {
  const text = showEscapes(source.replace(FORMAT, '').replaceAll('\n', ' ')).replaceAll(
    '\ufdd7',
    '\n',
  )
  return (formatOf(source) ?? inherited) === 'html'
    ? unmaskFormulas(htmlToText(text, keepsUnderlines), decodeHTML)
    : unmaskFormulas(unifyFormulas(text))
}
