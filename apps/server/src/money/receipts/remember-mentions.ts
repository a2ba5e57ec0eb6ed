import { formatCdf } from '@champion/shared/money'
import { groupBy, inBatches } from '../../platform/batches.ts'
import type { Deposit } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction } from '../../platform/deps.ts'
import type { Notice } from '../../platform/outbox/notice.ts'
import { alertAdmins } from '../../site/alerts/alert-admins.ts'
import { refreshCard } from '../cards/refresh-card.ts'
import { readMentions } from '../deposits/mentions.ts'
import type { Entry } from './statement/entry.ts'

export type Claim = Pick<
  Deposit,
  'id' | 'status' | 'transactionKey' | 'declaredAmount' | 'creditedAmount'
>
/** The pending and credited deposits, by transaction key. */
export type Claims = Map<string, Claim[]>

export function keysOf({ ownKey, citedKeys }: Entry): string[] {
  return ownKey ? [ownKey, ...citedKeys] : citedKeys
}

export function receiptsByKey(entries: readonly Entry[]): Map<string | null, Entry[]> {
  return groupBy(
    entries.filter(({ role }) => role === 'receipt'),
    ({ ownKey }) => ownKey,
  )
}

/** Doubts what looks right only by itself: a second receipt in other words, an outsize fee. */
export function crossCheck(entries: readonly Entry[], claims: Claims): Entry[] {
  const receipts = receiptsByKey(entries)
  const wordings = new Map(
    [...receipts].map(([key, copies]) => [key, new Set(copies.map(({ wording }) => wording)).size]),
  )
  const paidFor = (key: string): number => {
    const [claim] = claims.get(key) ?? []
    const received = receipts.get(key)?.[0]?.line?.amount
    return received ?? claim?.creditedAmount ?? claim?.declaredAmount ?? Infinity
  }
  return entries.map((entry) => {
    const isDoubtful =
      entry.role === 'fee'
        ? keysOf(entry).some((key) => (entry.line?.amount ?? 0) * 2 >= paidFor(key))
        : entry.role === 'receipt' && wordings.get(entry.ownKey) !== 1
    return isDoubtful ? { ...entry, role: 'unclear' } : entry
  })
}

/** The transactions that an entry holds back. */
function heldBy(entry: Entry, claims: Claims): string[] {
  switch (entry.role) {
    case 'fee':
      return []
    case 'pending':
      return entry.citedKeys
    // Every receipt has account numbers and balances, which are not worth keeping.
    case 'receipt':
      return entry.citedKeys.filter((key) => claims.has(key) || /^(?=.{8}).*\d[A-Z]+\d/.test(key))
    case 'reversal':
    case 'unclear':
      return keysOf(entry)
  }
}

/** A row first read with the wrong columns turns out to be the receipt itself. */
async function forgetMisread(
  deps: Deps,
  entries: readonly Entry[],
  claims: Claims,
): Promise<string[]> {
  const receipts = receiptsByKey(entries)
  const cleared: string[] = []
  for (const keys of inBatches([...claims.keys()])) {
    for (const [transactionKey, mentions] of await readMentions(deps, keys)) {
      const own = receipts.get(transactionKey)?.map(({ fingerprint }) => fingerprint) ?? []
      const misread = mentions
        .map(({ fingerprint }) => fingerprint)
        .filter((print) => own.includes(print))
      if (misread.length === 0) continue
      await deps.db.paymentMention.deleteMany({
        where: { transactionKey, fingerprint: { in: misread } },
      })
      cleared.push(transactionKey)
    }
  }
  return cleared
}

function reversalAlert({ transactionKey, creditedAmount }: Claim): Notice {
  return {
    title: '⚠️ Un dépôt crédité a peut-être été annulé',
    text: `Un SMS revient sur la transaction ${transactionKey} (${formatCdf(creditedAmount ?? 0)}). Les retraits de ce joueur sont suspendus : corrigez le dépôt, ou écartez l’alerte.`,
    link: { label: 'Ouvrir les dépôts', path: '/admin/depots' },
  }
}

/** A reversal may come before its receipt or its declaration, or long after, so each is kept. */
export async function rememberMentions(
  deps: Deps,
  entries: readonly Entry[],
  claims: Claims,
  { isForwarded = false } = {},
): Promise<void> {
  const cardsOf = (keys: string[]): Claim[] =>
    [...new Set(keys)].flatMap((key) => claims.get(key) ?? [])
  const seenAt = deps.clock.now()
  const mentions = entries.flatMap((entry) => {
    const { where, ownKey, fingerprint, role } = entry
    return heldBy(entry, claims).map((transactionKey) => ({
      transactionKey,
      fingerprint,
      isReversal: role === 'reversal',
      isForwarded,
      source: ownKey && ownKey !== transactionKey ? `${where}, transaction ${ownKey}` : where,
      seenAt,
    }))
  })
  for (const data of inBatches(mentions, 500)) {
    await inTransaction(deps, async (scope) => {
      const added = await scope.db.paymentMention.createManyAndReturn({
        data,
        skipDuplicates: true,
        select: { transactionKey: true },
      })
      for (const claim of cardsOf(added.map(({ transactionKey }) => transactionKey))) {
        await refreshCard(scope, 'deposit', claim.id)
        if (isForwarded && claim.creditedAmount) await alertAdmins(scope, reversalAlert(claim))
      }
    })
  }
  for (const { id } of cardsOf(await forgetMisread(deps, entries, claims)))
    await refreshCard(deps, 'deposit', id)
}
