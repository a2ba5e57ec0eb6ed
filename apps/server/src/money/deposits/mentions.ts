import { formatDate } from '@champion/shared/time'
import { groupBy } from '../../platform/batches.ts'
import type { PaymentMention } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'

/** The mentions that still stand against each of these transactions, reversals first. */
export async function readMentions(
  { db }: Scope,
  transactionKeys: string[],
): Promise<Map<string, PaymentMention[]>> {
  const mentions = await db.paymentMention.findMany({
    where: { transactionKey: { in: transactionKeys }, isDismissed: false },
    orderBy: [{ isReversal: 'desc' }, { seenAt: 'asc' }, { fingerprint: 'asc' }],
  })
  return groupBy(mentions, ({ transactionKey }) => transactionKey)
}

export function warningOf([mention]: PaymentMention[] = []): string | null {
  if (!mention) return null
  const seen = `rapprochement du ${formatDate(mention.seenAt)}, ${mention.source}`
  return mention.isReversal
    ? `Une annulation de ce paiement a été relevée (${seen}).`
    : `Cet ID figure ailleurs que sur un reçu clair (${seen}) : ce paiement a peut-être été annulé.`
}

export async function dismiss(
  { db }: Scope,
  transactionKey: string,
  fingerprints: string[],
): Promise<number> {
  const { count } = await db.paymentMention.updateMany({
    where: { transactionKey, fingerprint: { in: fingerprints }, isDismissed: false },
    data: { isDismissed: true },
  })
  return count
}
