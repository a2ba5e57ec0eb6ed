import { type PaymentSms, readPaymentSms, splitPaymentSms } from '@champion/shared/payment-sms'
import { normalizeTransactionId } from '@champion/shared/transaction-id'
import { quote } from '../../../platform/files/unreadable.ts'
import type { Reading } from './entry.ts'
import { readPayerPhone } from './payer-phone.ts'
import { smsEntry } from './sms-entry.ts'
import type { StatementLine } from './statement-line.ts'

export function maskedPhoneIn(message: string): string | null {
  const phone = readPayerPhone(message)
  return phone?.includes('*') ? phone : null
}

export function lineOf(message: string, sms: PaymentSms, where: string): StatementLine | null {
  const { transactionId, amount, currency, phone, direction, failed } = sms
  if (!transactionId || !currency) return null
  return {
    where,
    transactionId: normalizeTransactionId(transactionId),
    amount,
    currency,
    incoming: direction === 'in',
    successful: !failed,
    payerPhone: direction === 'out' ? null : (maskedPhoneIn(message) ?? phone),
  }
}

/** Confirmation messages pasted together, as the lines of a statement. */
export function readSmsLines(text: string): Reading {
  const reading: Reading = { lines: [], unread: [], entries: [] }
  splitPaymentSms(text).forEach((message, index) => {
    const where = `SMS ${index + 1}`
    const sms = readPaymentSms(message)
    const line = lineOf(message, sms, where)
    reading.entries.push(smsEntry(message, sms, { where, line }))
    if (line) reading.lines.push(line)
    else {
      const missing = sms.transactionId
        ? 'Aucun montant en FC ou en USD'
        : 'Aucun ID de transaction'
      reading.unread.push({ where, reason: `${missing} dans ${quote(message)}.` })
    }
  })
  return reading
}
