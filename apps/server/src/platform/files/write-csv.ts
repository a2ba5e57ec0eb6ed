import { guardFormula } from './formula-guard.ts'

/** Starts a CSV file: without it, Excel reads UTF-8 as Windows-1252. */
export const CSV_BOM = '\ufeff'

function csvCell(cell: string | number): string {
  if (typeof cell === 'number') return String(cell).replace('.', ',')
  const text = guardFormula(cell)
  return /[";,|\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

/** One row for French Excel, with its closing CRLF. No text cell runs as a formula. */
export function csvLine(cells: readonly (string | number)[]): string {
  return `${cells.map(csvCell).join(';')}\r\n`
}
