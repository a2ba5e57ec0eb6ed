import { parseCentimes } from '@champion/shared/parse-amount'
import { type PaymentSms, readPaymentSms, readSums } from '@champion/shared/payment-sms'
import type { ForwardedSms } from '../../platform/database/generated/client.ts'
import type { Entry } from '../receipts/statement/entry.ts'
import { lineOf, maskedPhoneIn } from '../receipts/statement/read-sms-lines.ts'
import { smsEntry } from '../receipts/statement/sms-entry.ts'

export type SmsKind = 'receipt' | 'outgoing' | 'reversal' | 'other'

type Columns = Pick<
  ForwardedSms,
  'transactionId' | 'transactionKey' | 'amount' | 'phone' | 'balance' | 'follows'
> & { kind: SmsKind }

function kindOf({ role }: Entry, { direction, failed }: PaymentSms): SmsKind {
  if (role === 'receipt' || role === 'reversal') return role
  return direction === 'out' && !failed ? 'outgoing' : 'other'
}

/** What the message may have added to the balance. A fee may be charged with it, or apart. */
function changesOf(kind: SmsKind, sms: PaymentSms, amount: number, fee: number): number[] {
  if (kind === 'receipt') return [amount, amount - fee]
  if (kind === 'outgoing') return [-amount - fee, -amount]
  // A reversal, a refund or a purchase of airtime does not always say which way the money went.
  return kind === 'reversal' || !sms.failed
    ? [-amount - fee, -amount, amount, amount + fee]
    : [-fee]
}

function balancesOf(
  text: string,
  kind: SmsKind,
  sms: PaymentSms,
): Pick<Columns, 'balance' | 'follows'> {
  const sums = readSums(text).filter(({ currency }) => currency === 'CDF')
  const centimesOf = (purpose: (typeof sums)[number]['purpose']): number[] =>
    sums
      .filter((sum) => sum.purpose === purpose)
      .flatMap(({ digits }) => parseCentimes(digits ?? '') ?? [])
  // The last, since the old balance may come before the new.
  const balance = centimesOf('balance').at(-1)
  if (balance === undefined) return { balance: null, follows: [] }
  const fee = centimesOf('fee').reduce((total, each) => total + each, 0)
  const changes = changesOf(kind, sms, centimesOf('payment')[0] ?? 0, fee)
  // A fee as large as the payment would let a receipt follow from the balance that it gives.
  const real = changes.filter((change) => (kind === 'receipt' ? change > 0 : change !== 0))
  return {
    balance: BigInt(balance),
    follows: [...new Set(real)].map((change) => BigInt(balance - change)),
  }
}

/** One whole message, read as a pasted one is, with what it says of the balance. */
export function readOperatorSms(text: string): { entry: Entry; columns: Columns } {
  const where = 'SMS transféré'
  const sms = readPaymentSms(text)
  const entry = smsEntry(text, sms, { where, line: lineOf(text, sms, where) })
  const kind = kindOf(entry, sms)
  return {
    entry,
    columns: {
      kind,
      transactionId: sms.transactionId,
      transactionKey: entry.ownKey,
      amount: sms.amount,
      phone: maskedPhoneIn(text) ?? sms.phone,
      ...balancesOf(text, kind, sms),
    },
  }
}
