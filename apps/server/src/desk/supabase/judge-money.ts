import { formatFc, MAX_AMOUNT } from '@champion/shared/money'
import { OLD_FEE, OLD_REWARD } from '@champion/shared/old-site'
import { parsePhone, payoutProblem } from '@champion/shared/phone'
import { z } from 'zod'
import { quote } from '../../platform/files/unreadable.ts'
import type { OldActivity, OldProfile, OldRequest } from './old-site.ts'

export const evidenceSchema = z.object({
  rewards: z.number(),
  fees: z.number(),
  oddities: z.number(),
  withdrawn: z.number(),
  /** What the four add up to. */
  sum: z.number(),
})
export type OldEvidence = z.infer<typeof evidenceSchema>

export interface Judgement {
  credited: number
  held: number
  holdReason: string | null
  /** How the balance differs from what was written. */
  remark: string | null
  evidence: OldEvidence
}

function wholeBalance(written: number): { balance: number; remark: string | null } {
  if (!Number.isFinite(written))
    return { balance: 0, remark: 'Son solde est illisible : il repart de 0.' }
  if (written < 0)
    return { balance: 0, remark: `Son solde est négatif (${written}) : il repart de 0.` }
  if (written > MAX_AMOUNT)
    return {
      balance: MAX_AMOUNT,
      remark: `Son solde (${written}) est absurde : ramené à ${formatFc(MAX_AMOUNT)}.`,
    }
  const balance = Math.floor(written)
  return { balance, remark: balance < written ? `Son solde (${written}) perd ses centimes.` : null }
}

/** The old browser wrote everything, so only what the transactions account for is spendable at once. */
export function judgeBalance(
  profile: OldProfile | undefined,
  { rewards, fees, oddities, withdrawn }: OldActivity,
  holdAbove: number,
): Judgement {
  const { balance, remark } = wholeBalance(profile?.balance ?? 0)
  const sum = rewards * OLD_REWARD - fees * OLD_FEE - withdrawn
  const doubt = profile?.isDisputed
    ? 'Deux exports donnent deux soldes différents.'
    : balance > holdAbove || (profile?.balance ?? 0) > MAX_AMOUNT
      ? `Le solde de ${formatFc(balance)} dépasse le seuil de ${formatFc(holdAbove)}.`
      : null
  const credited = doubt ? 0 : Math.max(0, Math.min(balance, sum))
  const held = balance - credited
  const excess = `Le solde de ${formatFc(balance)} dépasse de ${formatFc(held)} ce que ses transactions justifient.`
  return {
    credited,
    held,
    holdReason: held > 0 ? (doubt ?? excess) : null,
    remark,
    evidence: { rewards, fees, oddities, withdrawn, sum },
  }
}

export function whyNotPayable(typed: string): string | null {
  const phone = parsePhone(typed)
  return phone && !payoutProblem(phone) ? null : `Le numéro ${quote(typed)} ne peut pas être payé.`
}

export interface SortedRequests {
  opened: OldRequest | null
  waiting: (OldRequest & { reason: string; hasTwin: boolean })[]
}

/** A player has one open withdrawal at most: the oldest that can be paid. */
export function sortRequests(
  pending: OldRequest[],
  credited: number,
  hasOpenOne: boolean,
): SortedRequests {
  const sorted: SortedRequests = { opened: null, waiting: [] }
  const amounts = new Set<number>()
  for (const request of pending.toSorted((a, b) => (a.requestedAt ?? 0) - (b.requestedAt ?? 0))) {
    const reason =
      (amounts.has(request.amount)
        ? 'Doublon probable : une autre demande a le même montant.'
        : null) ??
      (request.amount > credited
        ? `Le solde disponible repris (${formatFc(credited)}) ne le couvre pas.`
        : null) ??
      whyNotPayable(request.phone) ??
      (hasOpenOne || sorted.opened ? 'Ce joueur a déjà un retrait ouvert.' : null)
    amounts.add(request.amount)
    const hasTwin = pending.some((other) => other !== request && other.amount === request.amount)
    if (reason) sorted.waiting.push({ ...request, reason, hasTwin })
    else sorted.opened = request
  }
  return sorted
}
