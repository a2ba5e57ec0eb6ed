/** The largest single amount: far above any Mobile Money ceiling, far below integer overflow. */
export const MAX_AMOUNT = 100_000_000
export const MIN_WITHDRAWAL = 1000

function groupDigits(amount: number, separator: string): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, separator)
}

/** `5.000 FC`, for quiz and purchase screens. */
export function formatFc(amount: number): string {
  return `${groupDigits(amount, '.')}\u00a0FC`
}

/** `5 000 CDF` with fr-CD grouping, for the profile and withdrawals. Old phones lack that locale. */
export function formatCdf(amount: number): string {
  return `${groupDigits(amount, '\u202f')}\u00a0CDF`
}
