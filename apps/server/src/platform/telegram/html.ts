export function escapeHtml(text: string): string {
  return text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;')
}

/** A template whose own text is markup and whose values are always plain text. */
export function html(markup: TemplateStringsArray, ...values: (string | number)[]): string {
  return markup.reduce((done, part, index) => done + escapeHtml(String(values[index - 1])) + part)
}
