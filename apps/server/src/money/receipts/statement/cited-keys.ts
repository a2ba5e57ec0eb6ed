const DATE_OR_TIME =
  /(?<![\w./:-])(?:\d{1,4}[/-]\d\d?[/-]\d{1,4}|\d\d?[:h]\d\d(?::\d\d)?)(?![\w/-])/g
const PHONE = /(?<![\w.-])(?:243|0)[89]\d{8}(?![\w-])/g
const FILLER = /(?<!\S)(?:cdf|fc|usd|de|du)(?![a-z\d-])/gi
const GROUPS = /[a-z\d]+(?:(?: ?[^a-z\d\s|] ?| )[a-z\d]+)*/gi
const MAX_PARTS = 6
const MAX_KEY_LENGTH = 64

function canBeKey(key: string): boolean {
  return /\d/.test(key) && key.length >= (/[A-Z]/.test(key) ? 4 : 6) && key.length <= MAX_KEY_LENGTH
}

/** `REV7AB12CD34E` and `7AB12CD34ER` both hold `7AB12CD34E`. */
function withoutGluedLetters(key: string): string[] {
  const [first, last] = [key.search(/\d/), key.search(/\d\D*$/)]
  return [
    ...Array.from({ length: first }, (_, index) => key.slice(index + 1)),
    ...Array.from({ length: key.length - last - 1 }, (_, index) => key.slice(0, -index - 1)),
  ].filter((shorter) => shorter.length >= 6)
}

function* keysInParts(parts: readonly string[]): Generator<string> {
  for (const [start, part] of parts.entries()) {
    if (/^[A-Z]{9,11}$/.test(part)) yield part
    let key = ''
    for (const next of parts.slice(start, start + MAX_PARTS)) {
      if (next.length > 3 && !/\d/.test(next)) break
      key += next.toUpperCase()
      if (!canBeKey(key)) continue
      yield key
      if (/\d/.test(part) && /\d/.test(next)) yield* withoutGluedLetters(key)
    }
  }
}

/**
 * Everything in a text that could be a transaction ID, in its comparable form, however it is cut
 * or glued. It errs on the side of too many: a key that nobody declares does no harm.
 */
export function citedKeys(text: string): string[] {
  const groups = text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(DATE_OR_TIME, '|')
    .replace(PHONE, '|')
    .replace(FILLER, '|')
    .match(GROUPS)
  return [...new Set(groups?.flatMap((group) => [...keysInParts(group.split(/[^a-z\d]+/i))]))]
}
