import { readPaymentSms } from '../payment-sms.ts'

const ONLY_THE_ID =
  'Recopiez seulement l’ID de transaction, qui figure dans le SMS de confirmation.'

/** An ID may be typed in groups, but those are never words. */
function isProse(text: string): boolean {
  const parts = text.trim().split(/\s+/)
  const words = parts.filter((part) => /^[a-zà-ÿ'’]{3,}[.,:!?]?$/i.test(part))
  if (parts.length === 1) return false
  return !/\d/.test(text) || words.length > 1 || words.some((word) => word.length > 4)
}

/** Why what a player gave as a transaction ID can never be credited, or null. */
export function problemWithDeclaredId(text: string): string | null {
  const { currency, failed } = readPaymentSms(text)
  const hasSum = currency !== null && /[\s$]/.test(text.trim())
  if (!hasSum && !isProse(text)) return null
  if (currency === 'USD')
    return 'Ce paiement est en dollars : seuls les francs congolais sont crédités.'
  return failed ? 'D’après ce SMS, le paiement n’a pas abouti.' : ONLY_THE_ID
}
