import { formatCdf } from '@champion/shared/money'
import { OPERATOR_NAMES } from '@champion/shared/phone'
import type { Settings } from '@champion/shared/settings'
import { addMs, formatTime, MINUTE } from '@champion/shared/time'
import type { ForwardedSms } from '../../platform/database/generated/client.ts'
import type { DeskDeposit } from '../deposits/deposit-queue.ts'
import { differenceWith } from '../receipts/reconcile.ts'

export const UNDECLARED_WAIT_MS = 30 * MINUTE

/** All that decides whether a receipt is credited by itself. */
export interface Circumstances {
  now: Date
  settings: Settings
  creditedToday: number
  hasChain: boolean
  isGuessedAt: boolean
  /** The pending and credited deposits that name its transaction. */
  claims: DeskDeposit[]
  /** A warning that stands against its transaction. */
  warning: string | null
  /** Another linked receipt has its ID. */
  hasTwin: boolean
  /** The account that would get it with no declaration. */
  provenPayerId: string | null
  /** Whether the account that would get it is a team member's. */
  isForTeam: boolean
}

export type Verdict =
  | { fate: 'credit'; amount: number; userId: string; depositId: string | null }
  | { fate: 'credited' | 'undeclared' | 'waits'; reason: string }

function chainProblem(
  { link, operator }: ForwardedSms,
  { hasChain, isGuessedAt }: Circumstances,
): string | null {
  if (link === 'none') return 'Ce reçu ne donne pas le nouveau solde : vérifiez-le vous-même.'
  if (!hasChain) return `Le solde ${OPERATOR_NAMES[operator]} n’a pas encore été saisi.`
  if (link === 'linked') return null
  return link === 'abandoned' || isGuessedAt
    ? 'Trop de SMS ne suivaient pas le solde : quelqu’un cherche peut-être à le deviner. Vérifiez celui-ci vous-même.'
    : 'Son solde ne suit pas le dernier solde connu : il manque un SMS, ou celui-ci est faux.'
}

function limitProblem(amount: number, { settings, creditedToday }: Circumstances): string | null {
  const { autoCreditMax, autoCreditDailyMax } = settings
  if (autoCreditMax === 0) return 'Le crédit automatique est désactivé.'
  if (amount > autoCreditMax)
    return `Il dépasse le plafond de ${formatCdf(autoCreditMax)} par dépôt.`
  return creditedToday + amount > autoCreditDailyMax
    ? `Il dépasserait le plafond de ${formatCdf(autoCreditDailyMax)} par jour.`
    : null
}

/** The rule for crediting in bulk, and the operator's own sender. */
function claimProblem(receipt: ForwardedSms, claim: DeskDeposit): string | null {
  const { amount, phone: payerPhone, operator } = receipt
  const line = { amount, payerPhone, successful: true, incoming: true, currency: 'CDF' } as const
  if (claim.operator !== operator || claim.channel !== 'declared')
    return `Le dépôt n’est pas déclaré chez ${OPERATOR_NAMES[operator]}.`
  return differenceWith(claim, line)
}

export function judge(receipt: ForwardedSms, known: Circumstances): Verdict {
  const { amount, usedAt, receivedAt } = receipt
  const credited = known.claims.find(({ status }) => status === 'credited')
  if (credited) {
    const by = usedAt ? 'automatiquement' : `par ${credited.decidedBy}`
    const text = `Crédité à ${credited.playerName} ${by}.`
    return credited.reversal || !credited.creditedAmount
      ? { fate: 'waits', reason: `${text} ${credited.reversal ?? 'Ce crédit a été annulé.'}` }
      : { fate: 'credited', reason: text }
  }
  if (!amount) return { fate: 'waits', reason: 'Ce n’est pas un montant en francs entiers.' }

  const [claim] = known.claims
  const userId = claim?.userId ?? known.provenPayerId
  const problem =
    known.warning ??
    (known.hasTwin ? 'Cet ID figure sur plusieurs reçus.' : null) ??
    chainProblem(receipt, known) ??
    (claim ? claimProblem(receipt, claim) : null)
  if (problem) return { fate: 'waits', reason: problem }
  if (!userId) return { fate: 'undeclared', reason: 'Personne ne l’a encore déclaré.' }

  const refusal = known.isForTeam
    ? 'Le dépôt d’un membre de l’équipe se vérifie à la main.'
    : limitProblem(amount, known)
  if (refusal) return { fate: 'waits', reason: refusal }
  const dueAt = addMs(receivedAt, UNDECLARED_WAIT_MS)
  if (claim || dueAt <= known.now)
    return { fate: 'credit', amount, userId, depositId: claim?.id ?? null }
  return {
    fate: 'undeclared',
    reason: `Il vient d’un numéro confirmé : il sera crédité à ${formatTime(dueAt)} si personne d’autre ne le déclare.`,
  }
}
