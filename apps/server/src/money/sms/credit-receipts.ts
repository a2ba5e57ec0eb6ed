import { addMs, DAY } from '@champion/shared/time'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { lockEvent } from '../../ledger/post.ts'
import type { SystemPart } from '../../platform/actor.ts'
import { type ForwardedSms, Prisma } from '../../platform/database/generated/client.ts'
import { queryIds } from '../../platform/database/rows.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { unlessRefused } from '../../platform/unless-refused.ts'
import { readSettings } from '../../site/settings/settings.service.ts'
import type { Fulfil } from '../deposits/decide-deposit.ts'
import { judgeReceipts, provenPayerSql } from './judge-receipts.ts'
import { UNDECLARED_WAIT_MS } from './receipt.rules.ts'

const PHONE: SystemPart = { key: 'system:sms', name: 'le crédit automatique', userId: null }
/** An older receipt is left to an admin. */
const CREDITS_FOR_MS = 7 * DAY

function findCandidates(scope: Scope, most: number): Promise<string[]> {
  const now = scope.clock.now()
  return queryIds(
    scope,
    Prisma.sql`
    SELECT id FROM forwarded_sms s
    WHERE kind = 'receipt' AND link = 'linked' AND "usedAt" IS NULL AND amount <= ${most}
      AND "receivedAt" > ${addMs(now, -CREDITS_FOR_MS)}
      AND coalesce(
        (SELECT bool_and(status = 'pending') FROM deposits
         WHERE "transactionKey" = s."transactionKey" AND status <> 'rejected'),
        "receivedAt" <= ${addMs(now, -UNDECLARED_WAIT_MS)} AND ${provenPayerSql} IS NOT NULL)`,
  )
}

async function declareFor(scope: Tx, userId: string, receipt: ForwardedSms): Promise<string> {
  const { id } = await scope.db.deposit.create({
    data: {
      userId,
      channel: 'sms',
      operator: receipt.operator,
      phone: receipt.phone ?? '',
      transactionId: receipt.transactionId ?? '',
      transactionKey: receipt.transactionKey ?? '',
      createdAt: scope.clock.now(),
    },
  })
  return id
}

async function credit(
  scope: Tx,
  fulfil: Fulfil,
  receipt: ForwardedSms,
  userId: string,
): Promise<void> {
  await lockPlayer(scope, userId)
  // Credits to different players share the day's total, and no row.
  await lockEvent(scope, 'auto-credit')
  const verdict = (await judgeReceipts(scope, [receipt]))(receipt)
  if (verdict.fate !== 'credit' || verdict.userId !== userId) return
  const id = verdict.depositId ?? (await declareFor(scope, userId, receipt))
  await fulfil(scope, PHONE, { id, amount: verdict.amount })
  await scope.db.forwardedSms.update({
    where: { id: receipt.id },
    data: { usedAt: scope.clock.now() },
  })
}

/** The one place where receipts meet declarations, so the order in which they came cannot matter. */
export async function creditReceipts(deps: Deps, fulfil: Fulfil): Promise<void> {
  const ids = await findCandidates(deps, (await readSettings(deps)).autoCreditMax)
  if (ids.length === 0) return
  const receipts = await deps.db.forwardedSms.findMany({
    where: { id: { in: ids } },
    orderBy: { id: 'asc' },
  })
  const verdictOf = await judgeReceipts(deps, receipts)
  for (const receipt of receipts) {
    const verdict = verdictOf(receipt)
    if (verdict.fate !== 'credit' || deps.signal?.aborted) continue
    await inTransaction(deps, (scope) => credit(scope, fulfil, receipt, verdict.userId)).catch(
      unlessRefused,
    )
  }
}
