import { filledLines, lineAt } from '../../platform/files/lines.ts'
import { unreadable } from '../../platform/files/unreadable.ts'
import { repairJson } from './repair-json.ts'

// Only files edited by hand need repair, and those are small.
const MAX_REPAIRED_LENGTH = 2_000_000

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

/** V8 gives a position, or else quotes the ten characters on each side of the fault. */
function faultIndex(text: string, error: unknown): number {
  const message = error instanceof Error ? error.message : ''
  const position = /at position (\d+)/.exec(message)?.[1]
  if (position) return Number(position)
  const [, cut, excerpt] = /, (\.\.\.)?"(.*)"(?:\.\.\.)? is not valid JSON$/s.exec(message) ?? []
  return excerpt ? text.indexOf(excerpt) + (cut ? 10 : 0) : text.trimEnd().length
}

function parseRepaired(text: string): unknown {
  // The repair keeps every line in place, so the fault that remains is named on its own line.
  const repaired = text.length > MAX_REPAIRED_LENGTH ? text : repairJson(text)
  try {
    return JSON.parse(repaired)
  } catch (error) {
    throw unreadable(
      `Le fichier JSON est mal formé ou incomplet à la ligne ${lineAt(repaired, faultIndex(repaired, error))}. Vérifiez-y les guillemets, les virgules et les crochets.`,
    )
  }
}

export function parseJson(source: string): { value: unknown; repaired: boolean } {
  const text = unwrap(source)
  try {
    return { value: JSON.parse(text), repaired: false }
  } catch {
    const lines = parseJsonLines(text)
    return lines
      ? { value: lines, repaired: false }
      : { value: parseRepaired(text), repaired: true }
  }
}
