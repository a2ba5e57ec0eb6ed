// Leading apostrophes are part of the pattern so that guarding can be undone without doubt.
const RISKY = /^['\s]*[=+\-@＝＋－＠]|^'*[\t\r]/

/** Puts an apostrophe before a text that a spreadsheet would run as a formula. */
export function guardFormula(text: string): string {
  return RISKY.test(text) ? `'${text}` : text
}

/** The exact inverse of `guardFormula`. */
export function unguardFormula(text: string): string {
  return text.startsWith("'") && RISKY.test(text) ? text.slice(1) : text
}
