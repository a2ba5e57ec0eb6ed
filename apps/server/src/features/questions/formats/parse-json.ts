import { jsonrepair } from 'jsonrepair'
import { filledLines, lineAt } from '../../../platform/files/lines.ts'
import { unreadable } from '../../../platform/files/unreadable.ts'

// jsonrepair's time grows faster than the file, and hand-edited files are small.
const MAX_REPAIRED_LENGTH = 300_000

export function looksLikeJson(text: string): boolean {
  return /^\s*(?:\{\s*(?:["'“}/]|\w+\s*:)|\[\s*[[{\]"/])/.test(text)
}

/** One object per line, as database exports write. */
function parseJsonLines(text: string): unknown[] | undefined {
  try {
    return Array.from(filledLines(text), ({ content }): unknown => JSON.parse(content))
  } catch {
    return undefined
  }
}

/** A repair may escape quotes and mend commas. One that does more is guessing at the content. */
function repair(text: string): unknown {
  if (text.length > MAX_REPAIRED_LENGTH) return undefined
  const substance = (json: string): string => json.replace(/\\[nrt]?|[\s,]/g, '')
  try {
    const repaired = jsonrepair(text)
    return substance(repaired) === substance(text) ? JSON.parse(repaired) : undefined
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

export function parseJson(text: string): { value: unknown; repaired: boolean } {
  try {
    return { value: JSON.parse(text), repaired: false }
  } catch (error) {
    const lines = parseJsonLines(text)
    if (lines) return { value: lines, repaired: false }
    const value = repair(text)
    if (value !== undefined) return { value, repaired: true }
    throw unreadable(
      `Le fichier JSON est mal formé ou incomplet à la ligne ${lineAt(text, faultIndex(text, error))}. Vérifiez-y les guillemets, les virgules et les crochets.`,
    )
  }
}
