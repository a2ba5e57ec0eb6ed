import { foldSms, type PaymentSms } from '@champion/shared/payment-sms'
import { troubleIn } from '@champion/shared/payment-sms/trouble'
import { normalizeTransactionId } from '@champion/shared/transaction-id'
import { citedKeys } from './cited-keys.ts'
import { type Entry, printsOf, type Role } from './entry.ts'
import type { StatementLine } from './statement-line.ts'

const FEE = /\b(?:frais|fees?|charges?|commission)\b/
const FILLER =
  /\d|^\W*$|^(?:trans\w*|txn|id|ref|confirm\w*|cdf|fc|des?|les|une?|a|the|service|vous|avez|ete|paye|debite|you|have|paid)\W*$/
const TAKEN = /\b(?:debit(?:ee?s?|ed)?|deduite?s?|deducted|prelevee?s?|retiree?s?|withdrawn)\b/

/** A message that merely ends with « Frais: 0 CDF » may be about anything. */
function opensWithFee(folded: string): boolean {
  return FEE.test(folded.split(' ').find((word) => !FILLER.test(word)) ?? '')
}

function roleOf(folded: string, sms: PaymentSms, line: StatementLine | null): Role {
  const trouble = troubleIn(folded)
  if (trouble === 'reversed') return 'reversal'
  // A receipt gives its ID once: a second time, another message has run into it.
  if (line && normalizeTransactionId(folded).split(line.transactionId).length > 2) return 'unclear'
  if (trouble) return trouble === 'pending' && sms.direction !== 'out' ? 'pending' : 'unclear'
  if (!line?.incoming) return opensWithFee(folded) ? 'fee' : 'unclear'
  const takesBack = folded.split(/[.!] /).some((clause) => TAKEN.test(clause) && !FEE.test(clause))
  return takesBack ? 'unclear' : 'receipt'
}

export function smsEntry(
  message: string,
  sms: PaymentSms,
  { where, line }: Pick<Entry, 'where' | 'line'>,
): Entry {
  const folded = foldSms(message)
  const ownKey = sms.transactionId && normalizeTransactionId(sms.transactionId)
  const role = roleOf(folded, sms, line)
  const isPartOfOwn = (key: string): boolean =>
    role === 'receipt' ? (ownKey?.includes(key) ?? false) : key === ownKey
  return {
    where,
    role,
    line,
    ownKey,
    citedKeys: citedKeys(message).filter((key) => !isPartOfOwn(key)),
    ...printsOf(folded),
  }
}
