import { readPaymentSms, splitPaymentSms } from '@champion/shared/payment-sms'
import { normalizeTransactionId } from '@champion/shared/transaction-id'
import { quote } from '../../../platform/files/unreadable.ts'
import { readPayerPhone } from './payer-phone.ts'
import type { StatementLine, UnreadLine } from './statement-line.ts'

function maskedPhoneIn(message: string): string | null {
  const phone = readPayerPhone(message)
  return phone?.includes('*') ? phone : null
}

/** Confirmation messages pasted together, as the lines of a statement. */
export function readSmsLines(text: string): { lines: StatementLine[]; unread: UnreadLine[] } {
  const lines: StatementLine[] = []
  const unread: UnreadLine[] = []
  splitPaymentSms(text).forEach((message, index) => {
    const where = `SMS ${index + 1}`
    const { transactionId, amount, currency, phone, direction, failed } = readPaymentSms(message)
    if (!transactionId || !currency) {
      const missing = transactionId ? 'Aucun montant en FC ou en USD' : 'Aucun ID de transaction'
      unread.push({ where, reason: `${missing} dans ${quote(message)}.` })
      return
    }
    lines.push({
      where,
      transactionId: normalizeTransactionId(transactionId),
      amount,
      currency,
      incoming: direction === 'in',
      successful: !failed,
      payerPhone: direction === 'out' ? null : (maskedPhoneIn(message) ?? phone),
    })
  })
  return { lines, unread }
}
