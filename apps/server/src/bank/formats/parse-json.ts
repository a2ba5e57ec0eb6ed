import { parse, printParseErrorCode, visit } from 'jsonc-parser'
import { filledLines } from '../../platform/files/lines.ts'
import { unreadable } from '../../platform/files/unreadable.ts'
import { repairJson } from './repair-json.ts'

// Only files edited by hand need repair, and those are small.
const MAX_REPAIRED_LENGTH = 2_000_000
const LENIENT = { allowTrailingComma: true }

/** Blanks the code fence or comments around JSON copied from a chat, keeping line numbers. */
function unwrap(text: string): string {
  const start = /^(?:\s{0,100}(?:```|\/\/|#).*(?=[\r\n])){1,20}/.exec(text)?.[0]
  if (!start) return text
  return start.replace(/[^\r\n]/g, '') + text.slice(start.length).trimEnd().replace(/```$/, '')
}

export function looksLikeJson(text: string): boolean {
  return /^\s*(?:\{\s*(?:["'“}/]|\w+\s*:)|\[\s*[[{\]"/])/.test(unwrap(text))
}

/** One object per line, as database exports write. */
function parseJsonLines(text: string): unknown[] | undefined {
  try {
    return Array.from(filledLines(text), ({ content }): unknown => JSON.parse(content))
  } catch {
    return undefined
  }
}

/** Takes comments, trailing commas and tabs inside texts. Past any other fault, it would guess. */
function parseLeniently(text: string): unknown {
  const onError = (code: number, _offset: number, _length: number, line: number): void => {
    if (printParseErrorCode(code) === 'InvalidCharacter') return
    throw unreadable(
      `Le fichier JSON est mal formé ou incomplet à la ligne ${line + 1}. Vérifiez-y les guillemets, les virgules et les crochets.`,
    )
  }
  try {
    visit(text, { onError }, LENIENT)
    return parse(text, [], LENIENT)
  } catch (error) {
    if (!(error instanceof RangeError)) throw error
    throw unreadable('Le fichier JSON est mal formé : il ouvre trop de crochets ou d’accolades.')
  }
}

function parseFaulty(text: string): unknown {
  try {
    return parseLeniently(text)
  } catch (error) {
    if (text.length > MAX_REPAIRED_LENGTH) throw error
    // The repair keeps every line in place, so the fault that remains is named on its own line.
    return parseLeniently(repairJson(text))
  }
}

export function parseJson(source: string): { value: unknown; repaired: boolean } {
  const text = unwrap(source).trimEnd()
  try {
    return { value: JSON.parse(text), repaired: false }
  } catch {
    const lines = parseJsonLines(text)
    return lines ? { value: lines, repaired: false } : { value: parseFaulty(text), repaired: true }
  }
}
