import { formatCdf } from '@champion/shared/money'
import type { ForwardedSms } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import { type Page, PAGE_SIZE, toPage } from '../../platform/paging.ts'
import { TO_VERIFY } from '../deposits/deposit-queue.ts'
import { judgeReceipts } from './judge-receipts.ts'
import type { Verdict } from './receipt.rules.ts'

export interface DeskSms extends Pick<
  ForwardedSms,
  'id' | 'operator' | 'sender' | 'text' | 'transactionId' | 'receivedAt'
> {
  fate: Verdict['fate'] | 'noted'
  reason: string
}

function describeOther({ kind, link, usedAt }: ForwardedSms): Pick<DeskSms, 'fate' | 'reason'> {
  const what =
    kind === 'reversal'
      ? 'Une annulation : la transaction qu’elle cite ne sera pas créditée, ou est signalée dans les dépôts.'
      : kind === 'outgoing'
        ? `Un envoi d’argent.${usedAt ? ' Sa référence a été proposée sur un retrait.' : ''}`
        : 'Ce n’est pas un reçu clair : rien n’est crédité.'
  const balance = {
    none: '',
    abandoned: '',
    linked: ' Le solde suit.',
    waiting: ' Son solde ne suit pas le dernier solde connu.',
  }
  return { fate: link === 'waiting' ? 'waits' : 'noted', reason: what + balance[link] }
}

async function describe(scope: Scope, messages: ForwardedSms[]): Promise<DeskSms[]> {
  const verdictOf = await judgeReceipts(
    scope,
    messages.filter(({ kind }) => kind === 'receipt'),
  )
  return messages.map((message) => {
    const { id, operator, sender, text, transactionId, receivedAt } = message
    const verdict = message.kind === 'receipt' ? verdictOf(message) : describeOther(message)
    const reason = 'reason' in verdict ? verdict.reason : 'Il sera crédité dans un instant.'
    return { id, operator, sender, text, transactionId, receivedAt, fate: verdict.fate, reason }
  })
}

/** The latest first. */
export async function listMessages(scope: Scope, cursor?: string | null): Promise<Page<DeskSms>> {
  const messages = await scope.db.forwardedSms.findMany({
    where: cursor ? { id: { lt: cursor } } : {},
    orderBy: { id: 'desc' },
    take: PAGE_SIZE + 1,
  })
  return toPage(
    await describe(scope, messages),
    ({ id }) => id,
    (message) => message,
  )
}

/** Why each pending deposit's receipt has not credited it, by transaction key. It quotes no balance. */
export async function explainPending(scope: Scope): Promise<Record<string, string>> {
  const pending = await scope.db.deposit.findMany({
    where: TO_VERIFY,
    select: { transactionKey: true },
    take: 1000,
  })
  const receipts = await scope.db.forwardedSms.findMany({
    where: {
      kind: 'receipt',
      transactionKey: { in: pending.map(({ transactionKey }) => transactionKey) },
    },
    // A linked receipt speaks over a false one with the same ID.
    orderBy: { link: 'asc' },
  })
  const described = await describe(scope, receipts)
  return Object.fromEntries(
    receipts.map(({ transactionKey, amount }, index) => [
      transactionKey ?? '',
      `Un SMS annonce ${amount ? formatCdf(amount) : 'ce paiement'}. ${described[index]?.reason}`,
    ]),
  )
}
