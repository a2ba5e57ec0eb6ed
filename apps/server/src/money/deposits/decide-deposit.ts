import { AppError } from '@champion/shared/errors'
import { formatCdf } from '@champion/shared/money'
import { normalizeTransactionId } from '@champion/shared/transaction-id'
import { lockOwnerOf } from '../../ledger/lock-player.ts'
import { isPosted, lockEvent, post } from '../../ledger/post.ts'
import { notify } from '../../people/inbox/notify.ts'
import type { Decider } from '../../platform/actor.ts'
import type { Deposit } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Tx } from '../../platform/deps.ts'
import { audit } from '../../site/audit/audit.service.ts'
import { refreshCard } from '../cards/refresh-card.ts'
import { spendCap } from '../protections/daily-cap.ts'
import { assertNotOwnMoney } from '../protections/own-money.ts'
import { assertNotWithProvider, cashAccountOf } from '../protections/provider-hold.ts'
import { depositKey, refreshRivalCards } from './declare-deposit.ts'
import { dismiss } from './mentions.ts'

export interface Approval {
  id: string
  amount: number
  /** The ID on the admin's own statement, when the player mistyped it. */
  transactionId?: string
  /** The mentions that the admin was warned of. Any other flags the deposit once credited. */
  despite?: string[]
}

export const WALLET_LINK = { label: 'Voir mon portefeuille', path: '/profil' }

export function lockDeposit(scope: Tx, id: string): Promise<Deposit> {
  return lockOwnerOf(scope, () => scope.db.deposit.findUnique({ where: { id } }))
}

/** Credits as `creditDeposit` does, then buys what the deposit was made for. False for a repeat. */
export type Fulfil = (scope: Tx, decider: Decider, approval: Approval) => Promise<boolean>

/** Returns the deposit, or null when this very approval was already made. */
export async function creditDeposit(
  scope: Tx,
  decider: Decider,
  approval: Approval,
): Promise<Deposit | null> {
  const { id, amount } = approval
  const deposit = await lockDeposit(scope, id)
  assertNotOwnMoney(decider, deposit.userId)
  const transactionId = approval.transactionId ?? deposit.transactionId
  const transactionKey = normalizeTransactionId(transactionId)
  const isAsDeclared = transactionKey === deposit.transactionKey
  if (deposit.creditedAmount === amount && isAsDeclared) return null
  if (deposit.status !== 'pending') throw new AppError('ALREADY_SETTLED')
  await assertNotWithProvider(scope, { depositId: id })

  await spendCap(scope, decider, id, amount)
  const key = depositKey(transactionKey)
  // Rival claims belong to other players, whose rows are not locked: wait on the ID itself.
  await lockEvent(scope, key)
  if (await isPosted(scope, key)) throw new AppError('TRANSACTION_ALREADY_CREDITED')

  const { userId } = deposit
  const overruled = approval.despite ? await dismiss(scope, transactionKey, approval.despite) : 0
  await post(scope, {
    key,
    type: 'deposit',
    subject: { kind: 'deposit', id },
    userId,
    amount,
    description: `Dépôt Mobile Money ${transactionId}`,
    cashAccount: await cashAccountOf(scope, { depositId: id }),
  })
  await audit(scope, decider, {
    action: 'deposit.approve',
    targetId: id,
    summary: `Dépôt ${transactionId} crédité : ${formatCdf(amount)}${overruled ? ', malgré une alerte d’annulation' : ''}`,
  })
  await notify(scope, userId, {
    title: 'Dépôt crédité',
    text: `Votre dépôt de ${formatCdf(amount)} (transaction ${transactionId}) est dans votre portefeuille.`,
    link: WALLET_LINK,
  })
  await refreshCard(scope, 'deposit', id)
  await refreshRivalCards(scope, transactionKey, id)
  if (!isAsDeclared) await refreshRivalCards(scope, deposit.transactionKey, id)
  return scope.db.deposit.update({
    where: { id },
    data: {
      status: 'credited',
      creditedAmount: amount,
      transactionId,
      transactionKey,
      decidedBy: decider.name,
      decidedAt: scope.clock.now(),
    },
  })
}

export async function refuseDeposit(
  scope: Tx,
  decider: Decider,
  { id, reason }: { id: string; reason: string },
): Promise<void> {
  const { status, userId, transactionId, transactionKey, channel } = await lockDeposit(scope, id)
  if (status === 'rejected') return
  if (status !== 'pending') throw new AppError('ALREADY_SETTLED')
  await assertNotWithProvider(scope, { depositId: id })
  await scope.db.deposit.update({
    where: { id },
    data: { status: 'rejected', reason, decidedBy: decider.name, decidedAt: scope.clock.now() },
  })
  await audit(scope, decider, {
    action: 'deposit.reject',
    targetId: id,
    summary: `Dépôt ${transactionId} rejeté : ${reason}`,
  })
  await notify(scope, userId, {
    title: channel === 'pawapay' ? 'Dépôt non abouti' : 'Dépôt rejeté',
    text: `Votre dépôt (transaction ${transactionId}) n’a pas pu être crédité.\nMotif : ${reason}`,
    link: WALLET_LINK,
  })
  await refreshCard(scope, 'deposit', id)
  await refreshRivalCards(scope, transactionKey, id)
}

export function rejectDeposit(
  deps: Deps,
  decider: Decider,
  rejection: { id: string; reason: string },
): Promise<void> {
  return inTransaction(deps, (scope) => refuseDeposit(scope, decider, rejection))
}

/** The admin has checked that these messages do not undo the payment. */
export function dismissMentions(
  deps: Deps,
  decider: Decider,
  { id, mentionIds }: { id: string; mentionIds: string[] },
): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const { userId, transactionId, transactionKey } = await lockDeposit(scope, id)
    assertNotOwnMoney(decider, userId)
    if ((await dismiss(scope, transactionKey, mentionIds)) === 0) return
    await audit(scope, decider, {
      action: 'deposit.dismiss',
      targetId: id,
      summary: `Dépôt ${transactionId} : alerte d’annulation écartée`,
    })
    await refreshCard(scope, 'deposit', id)
  })
}
