/** The form in which Mobile Money transaction IDs are compared: upper case, letters and digits. */
export function normalizeTransactionId(text: string): string {
  return text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '')
}
