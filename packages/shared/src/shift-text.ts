const PLAIN = '0123456789+-−=()n'
const SHIFTED = {
  superscript: { characters: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ', sign: '^' },
  subscript: { characters: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ', sign: '_' },
}

/** Plain text for an exponent or an index, so that 10² does not turn into 102. */
export function shiftText(text: string, position: keyof typeof SHIFTED): string {
  if (/^(?:e|er|re|ère|ème|nde?|o)?$/.test(text.trim())) return text
  const { characters, sign } = SHIFTED[position]
  const shifted = Array.from(text, (character) => characters[PLAIN.indexOf(character)])
  if (shifted.every(Boolean)) return shifted.join('')
  return text.length === 1 ? `${sign}${text}` : `${sign}(${text})`
}
