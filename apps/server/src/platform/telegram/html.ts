export function escapeHtml(text: string): string {
  return text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;')
}

/**
 * A template whose own text is HTML and whose values are always plain text. The formatter rewrites
 * the spaces and line breaks of a template tagged `html`, and Telegram shows them as they are.
 */
export function markup(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  return parts.reduce((done, part, index) => done + escapeHtml(String(values[index - 1])) + part)
}
