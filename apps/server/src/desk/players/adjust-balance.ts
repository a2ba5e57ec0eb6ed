import { AppError } from '@champion/shared/errors'
import { formatCdf } from '@champion/shared/money'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { type Entry, lockEvent, post } from '../../ledger/post.ts'
import { assertNotOwnMoney } from '../../money/protections/own-money.ts'
import { notify } from '../../people/inbox/notify.ts'
import type { Admin } from '../../platform/actor.ts'
import { type Deps, inTransaction, type Tx } from '../../platform/deps.ts'
import { audit } from '../../site/audit/audit.service.ts'

export interface Adjustment {
  id: string
  requestId: string
  amount: number
  reason: string
}

/** Whether this very entry is booked. Its request ID on any other entry is refused. */
async function isRepeat(scope: Tx, entry: Entry): Promise<boolean> {
  const { kind, id: subjectId } = entry.subject
  await lockEvent(scope, `${kind}:${subjectId}`)
  const booked = await scope.db.ledgerPosting.findMany({
    where: { account: 'wallet', entry: { subject: { kind, subjectId } } },
    include: { entry: true },
  })
  if (booked.length === 0) return false
  const same = booked.find((posting) => posting.entry.key === entry.key)
  if (same?.amount === entry.amount && same.entry.description === entry.description) return true
  throw new AppError('REQUEST_REUSED')
}

export function adjustBalance(
  deps: Deps,
  admin: Admin,
  { id, requestId, amount, reason }: Adjustment,
): Promise<void> {
  assertNotOwnMoney(admin, id)
  const entry: Entry = {
    key: `adjustment:${id}:${requestId}`,
    type: 'adjustment',
    subject: { kind: 'adjustment', id: requestId },
    userId: id,
    amount,
    description: `Ajustement : ${reason}`,
  }
  return inTransaction(deps, async (scope) => {
    const { balance, isFreeSide } = await lockPlayer(scope, id)
    if (isFreeSide) throw new AppError('NO_WALLET')
    if (await isRepeat(scope, entry)) return
    if (balance + amount < 0) throw new AppError('BALANCE_TOO_LOW', { missing: -amount - balance })
    await post(scope, entry)
    const change = `${amount > 0 ? '+' : ''}${formatCdf(amount)}`
    await audit(scope, admin, {
      action: 'player.adjust',
      targetId: id,
      summary: `Solde ajusté de ${change} : ${reason}`,
    })
    await notify(scope, id, {
      title: 'Solde ajusté',
      text: `Votre solde a été ajusté de ${change}.\nMotif : ${reason}`,
    })
  })
}
