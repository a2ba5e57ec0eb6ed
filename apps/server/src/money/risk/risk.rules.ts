import { formatFc } from '@champion/shared/money'
import { countOf, formatPercent } from '@champion/shared/text'
import { DAY, formatDuration } from '@champion/shared/time'
import { z } from 'zod'

/** What is known of a player. Plays are their finished prize plays of the last 30 days. */
export const evidenceRow = z.object({
  userId: z.string(),
  createdAt: z.date(),
  plays: z.number(),
  wins: z.number(),
  rightAnswers: z.number(),
  /** Right answers given faster than a question can be read. */
  fastAnswers: z.number(),
  deposited: z.number(),
  /** Credited, though a message may have reversed it. */
  disputed: z.number(),
  /** Spent before a correction could take it back. */
  unrecovered: z.number(),
  spent: z.number(),
  /** Brought from the old site, with no withdrawal paid since. */
  imported: z.number(),
  /** Other accounts that asked to be paid on one of this player's payout numbers. */
  accountsSharingNumber: z.number(),
})
export type Evidence = z.infer<typeof evidenceRow>

export interface Flag {
  kind:
    | 'sharedNumber'
    | 'newAccount'
    | 'unplayedDeposit'
    | 'reversedDeposit'
    | 'importedMoney'
    | 'winRate'
    | 'answerSpeed'
  /** French, with the figures. */
  text: string
}

export const FAST_ANSWER_MS = 1200
const NEW_ACCOUNT_MS = 3 * DAY

/** Signs worth an admin's look. None of them does anything to the player. */
export function conductFlags({
  plays,
  wins,
  rightAnswers,
  fastAnswers,
  accountsSharingNumber,
}: Evidence): Flag[] {
  const flags: Flag[] = []
  if (accountsSharingNumber > 0) {
    const others = countOf(accountsSharingNumber, 'autre compte', 'autres comptes')
    flags.push({ kind: 'sharedNumber', text: `Numéro de retrait partagé avec ${others}` })
  }
  if (wins >= 3 && wins * 2 >= plays) {
    const text = `Taux de victoire inhabituel : ${wins} sur ${plays} parties (${formatPercent(wins / plays)})`
    flags.push({ kind: 'winRate', text })
  }
  if (rightAnswers >= 5 && fastAnswers * 2 >= rightAnswers) {
    const text = `Réponses très rapides : ${fastAnswers} bonnes réponses sur ${rightAnswers} en moins de 1,2 s`
    flags.push({ kind: 'answerSpeed', text })
  }
  return flags
}

export function payoutFlags(evidence: Evidence, now: Date): Flag[] {
  const flags = conductFlags(evidence)
  const ageMs = now.getTime() - evidence.createdAt.getTime()
  if (ageMs < NEW_ACCOUNT_MS)
    flags.push({ kind: 'newAccount', text: `Compte créé il y a ${formatDuration(ageMs)}` })
  if (evidence.imported > 0) {
    const text = `Premier retrait depuis la reprise de ${formatFc(evidence.imported)} de l’ancien site`
    flags.push({ kind: 'importedMoney', text })
  }
  if (evidence.disputed > 0) {
    const text = `Un dépôt crédité a peut-être été annulé : ${formatFc(evidence.disputed)} à vérifier`
    flags.push({ kind: 'reversedDeposit', text })
  }
  if (evidence.unrecovered > 0) {
    const text = `Dépôt corrigé après avoir été dépensé : ${formatFc(evidence.unrecovered)} non récupérés`
    flags.push({ kind: 'reversedDeposit', text })
  }
  if (evidence.deposited > 0 && evidence.spent === 0) {
    flags.push({
      kind: 'unplayedDeposit',
      text: `Dépôt jamais joué : ${formatFc(evidence.deposited)}`,
    })
  }
  return flags
}
