// `"key": "text",` or `"text",` alone on its line
const STRING_LINE = /^(\s*(?:"[^"]*"\s*:\s*)?")(.*)("\s*(?:,\s*)?)$/s
const BETWEEN_TWO_STRINGS = /"\s*(?:[,:]\s*)?["[{]|^[^"]*"\s*:/
const STRING_OR_LAST_COMMA = /("[^"\\\n]*(?:\\.[^"\\\n]*)*"?)|,(?=\s*[\]}])/g

function escapeInnerQuotes(line: string): string {
  const [, start, text, end] = STRING_LINE.exec(line) ?? []
  if (!text || BETWEEN_TWO_STRINGS.test(text)) return line
  return `${start}${text.replace(/\\.|"/g, (found) => (found === '"' ? '\\"' : found))}${end}`
}

/**
 * Mends the two slips that leave no doubt: quotes inside a text, and a comma after a last item.
 * jsonrepair also completes a cut answer, and takes many seconds on a long run of quotes.
 */
export function repairJson(text: string): string {
  return text.split('\n').map(escapeInnerQuotes).join('\n').replace(STRING_OR_LAST_COMMA, '$1')
}
