import { htmlToText } from '../html-text.ts'

const ESCAPABLE = '\\:#={}~'
// Unicode sets these code points aside for internal use, so no real text holds them.
const FIRST_STAND_IN = 0xfdd0
const FORMAT = /^\s*\[(html|moodle|plain|markdown)\]/

/** Replaces escaped characters with stand-ins, so that every mark left is syntax. */
export function hideEscapes(source: string): string {
  return source.replace(/\\([\\:#={}~n])/g, (_, character: string) =>
    character === 'n'
      ? '\ufdd7'
      : String.fromCharCode(FIRST_STAND_IN + ESCAPABLE.indexOf(character)),
  )
}

function showEscapes(text: string): string {
  return text.replace(
    /[\ufdd0-\ufdd7]/g,
    (standIn) => ESCAPABLE[standIn.charCodeAt(0) - FIRST_STAND_IN] ?? '\n',
  )
}

/** The format that a text declares, such as `html`. Its options inherit it. */
export function formatOf(text: string): string | undefined {
  return FORMAT.exec(text)?.[1]
}

export function plainText(source: string, inherited: string | undefined): string {
  const text = showEscapes(source.replace(FORMAT, '').replaceAll('\n', ' '))
  return (formatOf(source) ?? inherited) === 'html' ? htmlToText(text) : text
}
