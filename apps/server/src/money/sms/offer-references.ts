import { addMs } from '@champion/shared/time'
import { type Deps, inTransaction } from '../../platform/deps.ts'
import { unlessRefused } from '../../platform/unless-refused.ts'
import { phoneMatches } from '../receipts/statement/payer-phone.ts'
import { findReferenceUse } from '../withdrawals/reference-use.ts'
import { OPEN_WITHDRAWAL } from '../withdrawals/request-withdrawal.ts'
import { applyStep } from '../withdrawals/settle-withdrawal.ts'
import { WAITS_MS } from './chain.ts'

/** Puts the reference of each outgoing transfer on the oldest open withdrawal that it could be. */
export async function offerReferences(deps: Deps): Promise<void> {
  const open = await deps.db.withdrawal.findMany({
    where: {
      ...OPEN_WITHDRAWAL,
      offeredReference: null,
      transfers: { none: { status: 'pending' } },
    },
    // The claimed ones first.
    orderBy: [{ status: 'desc' }, { createdAt: 'asc' }],
  })
  if (open.length === 0) return
  const transfers = await deps.db.forwardedSms.findMany({
    where: {
      kind: 'outgoing',
      usedAt: null,
      amount: { in: [...new Set(open.map(({ amount }) => amount))] },
      receivedAt: { gt: addMs(deps.clock.now(), -WAITS_MS) },
    },
  })
  for (const { id, amount, phone, receivedAt, transactionId } of transfers) {
    const match = open.find(
      (each) =>
        each.amount === amount && phoneMatches(phone, each.phone) && each.createdAt <= receivedAt,
    )
    if (!match || !transactionId || (await findReferenceUse(deps, transactionId, match.id)))
      continue
    await inTransaction(deps, (scope) =>
      applyStep(scope, match.id, async (_, { offeredReference }) => {
        if (offeredReference) return null
        const { count } = await scope.db.forwardedSms.updateMany({
          where: { id, usedAt: null },
          data: { usedAt: scope.clock.now() },
        })
        return count > 0 ? { offeredReference: transactionId } : null
      }),
    ).catch(unlessRefused)
  }
}
