import { formatCdf } from '@champion/shared/money'
import type { Outputs } from '../../api/trpc.ts'
import type { BulkCredit } from './use-bulk-credit.ts'

export type Reconciled = Outputs['admin']['deposits']['reconcileSms']

export const VERDICTS = {
  matched: ['good', 'Concordant'],
  different: ['warn', 'Différent'],
  notFound: ['info', 'Introuvable'],
  credited: ['good', 'Déjà crédité'],
  disputed: ['bad', 'Crédité, à revoir'],
  reversed: ['info', 'Crédit annulé'],
} as const

export interface Finding {
  deposit: { id: string; playerName: string; transactionId: string }
  verdict: keyof typeof VERDICTS
  text?: string
}

export function findingsOf({ matches, credited }: Reconciled, bulk: BulkCredit): Finding[] {
  const refusals = new Map(bulk.refused.map(({ id, reason }) => [id, reason]))
  let position = 0
  const pending = matches.map((match): Finding => {
    const { deposit } = match
    if (match.status === 'notFound') return { deposit, verdict: 'notFound' }
    if (match.status === 'different') return { deposit, verdict: 'different', text: match.reason }
    const verdict = position++ < bulk.answered ? 'credited' : 'matched'
    const refusal = refusals.get(deposit.id)
    return refusal
      ? { deposit, verdict: 'different', text: refusal }
      : { deposit, verdict, text: formatCdf(match.amount) }
  })
  const settled = credited.map(({ difference, creditedAmount, ...deposit }): Finding => {
    if (difference) return { deposit, verdict: 'disputed', text: difference }
    return creditedAmount
      ? { deposit, verdict: 'credited', text: formatCdf(creditedAmount) }
      : { deposit, verdict: 'reversed' }
  })
  return [...settled, ...pending]
}
