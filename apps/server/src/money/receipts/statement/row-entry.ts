import { troubleIn } from '@champion/shared/payment-sms/trouble'
import { foldText } from '@champion/shared/text'
import { cellAt, type TableRow } from '../../../platform/files/table.ts'
import { citedKeys } from './cited-keys.ts'
import { type Entry, printsOf, type Role } from './entry.ts'
import type { StatementColumns } from './statement-columns.ts'
import type { StatementLine } from './statement-line.ts'

const FEE = /\b(?:frais|fees?|charges?|commissions?|taxes?|tva)\b/
// A payer's note, such as « frais scolaires », does not make a fee of money coming in.
const ONLY_FEE =
  /^(?:(?:transaction|service) )?(?:frais|fees?|charges?|commissions?)(?: (?:de|sur) (?:transaction|transfert|service))?$/
const DECIMAL = /^[-+(]?[\d\s.,]+[.,]\d\d\)?$/

function roleOf(texts: readonly string[], line: StatementLine | null): Role {
  const troubles = texts.map(troubleIn)
  if (troubles.includes('reversed')) return 'reversal'
  if (!line) return 'unclear'
  if (texts.some((text) => (line.incoming ? ONLY_FEE : FEE).test(text))) return 'fee'
  if (!line.incoming) return 'unclear'
  if (line.successful) return 'receipt'
  return troubles.includes('pending') ? 'pending' : 'unclear'
}

/** `read` is left out for a row that gave no line: any of its cells may then hold an ID. */
export function rowEntry(
  row: TableRow,
  where: string,
  read?: { line: StatementLine; columns: StatementColumns },
): Entry {
  const texts = row.cells.map(foldText)
  const line = read?.line ?? null
  const role = roleOf(texts, line)
  const ownKey = line?.transactionId ?? null
  const { transactionId = null, amount = null, withdrawn = null } = read?.columns ?? {}
  const others = row.cells.filter(
    (cell, column) => ![transactionId, amount, withdrawn].includes(column) && !DECIMAL.test(cell),
  )
  // A reversal's own ID may be the payment's, with a prefix or a suffix.
  const cited = citedKeys(
    [...others, role === 'receipt' ? '' : cellAt(row, transactionId)].join('|'),
  )
  return {
    where,
    role,
    line,
    ownKey,
    citedKeys: cited.filter((key) => key !== ownKey),
    ...printsOf(texts.join('|')),
  }
}
