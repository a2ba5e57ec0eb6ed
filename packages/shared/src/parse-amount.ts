import { formatFc, MAX_AMOUNT } from './money.ts'

export type ParsedAmount = { ok: true; amount: number } | { ok: false; reason: string }

// A separator followed by exactly three digits groups thousands; otherwise it starts decimals.
const GROUPED = /^([1-9]\d{0,2}([ .,])\d{3}(?:\2\d{3})*)(?:([.,])(\d+))?$/
const UNGROUPED = /^(\d+)(?:[.,](\d+))?$/

function splitDecimals(digits: string): { whole: string; decimals: string } | null {
  const grouped = GROUPED.exec(digits)
  if (grouped?.[1]) {
    if (grouped[2] === grouped[3]) return null
    return { whole: grouped[1].replace(/\D/g, ''), decimals: grouped[4] ?? '' }
  }
  const plain = UNGROUPED.exec(digits)
  return plain?.[1] ? { whole: plain[1], decimals: plain[2] ?? '' } : null
}

/** An operator's balance or fee may have centimes. Null for anything but digits. */
export function parseCentimes(text: string): number | null {
  const parts = splitDecimals(text.replace(/\s+/g, ' ').trim())
  return parts && Math.round(Number(`${parts.whole}.${parts.decimals}`) * 100)
}

/** Reads whole francs as people and operators write them, or says in French why it cannot. */
export function parseAmount(text: string): ParsedAmount {
  const refuse = (reason: string): ParsedAmount => ({ ok: false, reason })
  if (/\$|usd|dollar|€|eur/i.test(text)) {
    return refuse('Seuls les montants en francs congolais sont acceptés.')
  }
  const digits = text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^(?:fc|cdf) ?| ?(?:fc|cdf|francs?(?: congolais)?)$/i, '')
    .replace(/^\+ ?/, '')
  if (/^[-−]/.test(digits)) return refuse('Le montant ne peut pas être négatif.')
  const parts = splitDecimals(digits)
  if (!parts) return refuse('Écrivez le montant en chiffres, par exemple 5000.')
  if (/[1-9]/.test(parts.decimals)) {
    return refuse('Le montant doit être en francs entiers, sans centimes.')
  }
  const amount = Number(parts.whole)
  if (amount > MAX_AMOUNT) return refuse(`Le montant ne peut pas dépasser ${formatFc(MAX_AMOUNT)}.`)
  return { ok: true, amount }
}
