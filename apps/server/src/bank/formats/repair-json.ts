// `"key": "text",` or `"text",` alone on its line
const STRING_LINE = /^(\s*(?:"[^"]*"\s*:\s*)?")(.*)("\s*(?:,\s*)?)$/s
const BETWEEN_TWO_STRINGS = /"\s*(?:[,:]\s*)?["[{]|^[^"]*"\s*:/
// A text, or a value that starts like a number: `3 / 5`, `007`, `12 %`
const STRING_OR_FIGURE = /"[^"\\]*(?:\\.[^"\\]*)*"?|(?<=:[ \t]{0,9})\d[\d \t/.%:-]*(?=[,}\r\n])/gs
const NUMBER = /^(?:0|[1-9]\d*)(?:\.\d+)?\s*$/

function escapeInnerQuotes(line: string): string {
  const [, start, text, end] = STRING_LINE.exec(line) ?? []
  if (!text || BETWEEN_TWO_STRINGS.test(text)) return line
  return `${start}${text.replace(/\\.|"/g, (found) => (found === '"' ? '\\"' : found))}${end}`
}

function mendValue(value: string): string {
  if (!value.startsWith('"')) return NUMBER.test(value) ? value : JSON.stringify(value.trim())
  const lineBreaks = value.match(/\r\n?|\n/g) ?? []
  const escaped = value.replace(/\\.|\r\n?|\n/g, (found) => {
    if (!found.startsWith('\\')) return '\\n'
    return found === "\\'" ? "'" : found
  })
  return escaped + lineBreaks.join('')
}

/**
 * Mends the slips that leave no doubt: quotes, line breaks or `\'` inside a text, and a figure left
 * unquoted. jsonrepair also completes a cut answer, and makes up the commas between options.
 */
export function repairJson(text: string): string {
  return text.split('\n').map(escapeInnerQuotes).join('\n').replace(STRING_OR_FIGURE, mendValue)
}
