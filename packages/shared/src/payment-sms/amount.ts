import { parseAmount } from '../parse-amount.ts'

export interface SmsAmount {
  amount: number | null
  currency: 'CDF' | 'USD' | null
}

const NUMBER =
  '[1-9]\\d{0,2}(?:[ .,]\\d{3}){1,4}(?:[.,]\\d{1,4})?(?!\\d)|\\d{1,12}(?:[.,]\\d{1,4})?(?!\\d)'
const CURRENCY = 'cdf|fc|francs?(?: congolais)?|usd|us\\$|\\$|dollars?'
// The first group stands in for a lookbehind, which old phones lack.
const MONEY = `(^|[^a-z\\d])(?:(${CURRENCY}) ?(${NUMBER})|(${NUMBER}) ?(${CURRENCY})(?![a-z]))`

export const BALANCE = /\b(?:solde|balance|bal|disponible|available|reste)\b/
const FEE =
  /\b(?:frais|fees?|charges?|couts?|cost|commission|taxes?|tva|bonus|promo\w*|forfaits?|limite?|plafond)\b/
const NAMED_AFTER = /^ (?:de|d'|en|comme|in|as) ?(?:frais|fees?|commission|bonus|solde)\b/

/** The words that introduce a sum: those since the last sum or the last full stop. */
function lastClause(text: string): string {
  return text.split(/[.!] /).pop() ?? ''
}

type Purpose = 'payment' | 'balance' | 'fee'

function purposeOf(before: string, after: string): Purpose {
  if (NAMED_AFTER.test(after)) return /^ \S+ ?solde/.test(after) ? 'balance' : 'fee'
  // « Bal. 500 FC » and « Solde dispo. 500 FC » end their label with a full stop.
  const clause = lastClause(before.replace(/[.: ]{1,4}$/, ''))
  if (BALANCE.test(clause)) return 'balance'
  const [, afterFee] = clause.split(FEE)
  const isFee =
    afterFee !== undefined && !/\b(?:montant|amount) ?:? ?$|\bvous avez\b/.test(afterFee)
  return isFee ? 'fee' : 'payment'
}

export interface SmsSum {
  purpose: Purpose
  currency: 'CDF' | 'USD'
  /** Null when they can be read two ways, as in « 12 CDF 5000 » and « 1,2,500 FC ». */
  digits: string | null
}

/** Every sum of a folded text. */
export function sumsIn(text: string): SmsSum[] {
  const money = new RegExp(MONEY, 'g')
  const sums: SmsSum[] = []
  let end = 0
  let purpose: Purpose = 'payment'
  for (let match = money.exec(text); match; match = money.exec(text)) {
    const before = text.slice(end, match.index + (match[1] ?? '').length)
    end = money.lastIndex
    const after = text.slice(end, end + 30)
    // In « Solde: 500 CDF et 2 USD », the second sum is a balance too.
    if (purpose === 'payment' || !/^(?:[ ,(/]|et|and|soit)*$/.test(before))
      purpose = purposeOf(before, after)
    const isDoubtful =
      (match[5] && /^ ?\d/.test(after)) || /\d[.,]$/.test(before) || /^[.,]\d/.test(after)
    sums.push({
      purpose,
      currency: /\$|usd|dollar/.test(match[2] ?? match[5] ?? '') ? 'USD' : 'CDF',
      digits: isDoubtful ? null : (match[3] ?? match[4] ?? null),
    })
  }
  return sums
}

/** The sums of a folded text that are neither a balance nor a fee. */
export function paymentSums(text: string): SmsAmount[] {
  return sumsIn(text)
    .filter(({ purpose }) => purpose === 'payment')
    .map(({ currency, digits }) => {
      const parsed = parseAmount(digits ?? '')
      return { amount: currency === 'CDF' && parsed.ok ? parsed.amount : null, currency }
    })
}

/** Sums that disagree give no amount, and any dollar among them makes it a dollar payment. */
export function readAmount(text: string): SmsAmount {
  const sums = paymentSums(text)
  const first = sums[0]
  if (!first) return { amount: null, currency: null }
  if (sums.some(({ currency }) => currency === 'USD')) return { amount: null, currency: 'USD' }
  return sums.every(({ amount }) => amount === first.amount)
    ? first
    : { amount: null, currency: 'CDF' }
}
