import { AppError } from '@champion/shared/errors'
import { formatCdf } from '@champion/shared/money'
import { formatPhone } from '@champion/shared/phone'
import { lockOwnerOf } from '../../ledger/lock-player.ts'
import { post } from '../../ledger/post.ts'
import { notify } from '../../people/inbox/notify.ts'
import type { Actor, Decider } from '../../platform/actor.ts'
import type { Prisma, Withdrawal } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Tx } from '../../platform/deps.ts'
import { sha256 } from '../../platform/secrets.ts'
import { audit } from '../../site/audit/audit.service.ts'
import { refreshCard } from '../cards/refresh-card.ts'
import { giveCapBack, spendCap } from '../protections/daily-cap.ts'
import { assertNotOwnMoney } from '../protections/own-money.ts'
import { assertNotWithProvider, cashAccountOf, isInDoubt } from '../protections/provider-hold.ts'
import { assertNoForwardedReversal } from '../risk/risk.service.ts'

/** The change to store, or null for a repeat of the step already taken. */
export type Step = (
  scope: Tx,
  withdrawal: Withdrawal,
) => Promise<Prisma.WithdrawalUpdateInput | null>

const WALLET_LINK = { label: 'Voir mon portefeuille', path: '/profil' }

export function lockWithdrawal(scope: Tx, id: string): Promise<Withdrawal> {
  return lockOwnerOf(scope, () => scope.db.withdrawal.findUnique({ where: { id } }))
}

/** Every change to a withdrawal, by hand or by a provider, goes through here. */
export async function applyStep(scope: Tx, id: string, step: Step): Promise<void> {
  const withdrawal = await lockWithdrawal(scope, id)
  await assertNotWithProvider(scope, { withdrawalId: id })
  const data = await step(scope, withdrawal)
  if (!data) return
  await scope.db.withdrawal.update({ where: { id }, data })
  await refreshCard(scope, 'withdrawal', id)
}

function takeStep(deps: Deps, id: string, step: Step): Promise<void> {
  return inTransaction(deps, (scope) => applyStep(scope, id, step))
}

function assertOpen({ status }: Withdrawal): void {
  if (status !== 'pending' && status !== 'claimed') throw new AppError('ALREADY_SETTLED')
}

/** The admin who claimed it may be sending the money at this very moment. */
export function assertOpenTo(decider: Decider, withdrawal: Withdrawal): void {
  assertOpen(withdrawal)
  if (withdrawal.status === 'claimed' && withdrawal.adminKey !== decider.key) {
    throw new AppError('WITHDRAWAL_CLAIMED', { admin: withdrawal.adminName ?? '' })
  }
}

function record(
  scope: Tx,
  decider: Decider,
  { id, amount }: Withdrawal,
  action: string,
  outcome: string,
): Promise<void> {
  return audit(scope, decider, {
    action: `withdrawal.${action}`,
    targetId: id,
    summary: `Retrait de ${formatCdf(amount)} ${outcome}`,
  })
}

// Paying and refunding share a key, so the ledger itself allows only one of them.
const settlementKey = ({ id }: Withdrawal): string => `withdrawal-settled:${id}`

function refund(scope: Tx, withdrawal: Withdrawal, description: string): Promise<void> {
  const { userId, amount } = withdrawal
  return post(scope, {
    key: settlementKey(withdrawal),
    type: 'withdrawal_refund',
    subject: { kind: 'withdrawal', id: withdrawal.id },
    userId,
    amount,
    description,
  })
}

export function cancelWithdrawal(deps: Deps, actor: Actor, id: string): Promise<void> {
  return takeStep(deps, id, async (scope, withdrawal) => {
    if (withdrawal.userId !== actor.userId) throw new AppError('NOT_FOUND')
    if (withdrawal.status === 'cancelled') return null
    if (withdrawal.status === 'claimed' || (await isInDoubt(scope, id)))
      throw new AppError('WITHDRAWAL_BEING_PAID')
    assertOpen(withdrawal)
    await refund(scope, withdrawal, 'Retrait annulé : montant restitué')
    return { status: 'cancelled', decidedAt: scope.clock.now() }
  })
}

export function claimStep(decider: Decider): Step {
  return async (scope, withdrawal) => {
    const { id } = withdrawal
    assertNotOwnMoney(decider, withdrawal.userId)
    assertOpenTo(decider, withdrawal)
    await assertNoForwardedReversal(scope, withdrawal.userId)
    if (withdrawal.status === 'claimed') return null
    // Not when it is marked paid: by then the money has left.
    await spendCap(scope, decider, id, withdrawal.amount)
    await record(scope, decider, withdrawal, 'claim', 'pris en charge')
    return { status: 'claimed', adminKey: decider.key, adminName: decider.name }
  }
}

export function claimWithdrawal(deps: Deps, decider: Decider, id: string): Promise<void> {
  return takeStep(deps, id, claimStep(decider))
}

/** Stands for the admin who holds a claim, in few enough bytes for a Telegram button. */
export function holderOf({ adminKey }: Pick<Withdrawal, 'adminKey'>): number {
  return 1 + Number.parseInt(sha256(adminKey ?? '').slice(0, 7), 16)
}

/** Any admin may release, since a claim never expires and its holder may be unreachable. */
export function releaseStep(decider: Decider, holder?: number): Step {
  return async (scope, withdrawal) => {
    assertNotOwnMoney(decider, withdrawal.userId)
    assertOpen(withdrawal)
    if (withdrawal.status === 'pending') return null
    // A stale button or a retry must not free a newer claim, whose holder may be paying.
    if (holder !== undefined && holder !== holderOf(withdrawal))
      throw new AppError('WITHDRAWAL_CLAIMED', { admin: withdrawal.adminName ?? '' })
    await record(
      scope,
      decider,
      withdrawal,
      'release',
      `libéré (il était pris par ${withdrawal.adminName})`,
    )
    await giveCapBack(scope, withdrawal.id)
    return { status: 'pending', adminKey: null, adminName: null }
  }
}

export function releaseWithdrawal(
  deps: Deps,
  decider: Decider,
  id: string,
  holder?: number,
): Promise<void> {
  return takeStep(deps, id, releaseStep(decider, holder))
}

export function paidStep(decider: Decider, reference: string): Step {
  return async (scope, withdrawal) => {
    const { id, userId, amount, phone } = withdrawal
    assertNotOwnMoney(decider, userId)
    if (withdrawal.status === 'paid' && withdrawal.reference === reference) return null
    assertOpenTo(decider, withdrawal)
    if (withdrawal.status !== 'claimed') throw new AppError('WITHDRAWAL_NOT_CLAIMED')
    await post(scope, {
      key: settlementKey(withdrawal),
      type: 'payout',
      subject: { kind: 'withdrawal', id },
      userId,
      amount,
      description: `Retrait payé, référence ${reference}`,
      cashAccount: await cashAccountOf(scope, { withdrawalId: id }),
    })
    await record(scope, decider, withdrawal, 'markPaid', `payé, référence ${reference}`)
    await notify(scope, userId, {
      title: 'Retrait payé',
      text: `${formatCdf(amount)} ont été envoyés au ${formatPhone(phone)}.\nRéférence : ${reference}`,
      link: WALLET_LINK,
    })
    return { status: 'paid', reference, decidedAt: scope.clock.now() }
  }
}

export function markWithdrawalPaid(
  deps: Deps,
  decider: Decider,
  { id, reference }: { id: string; reference: string },
): Promise<void> {
  return takeStep(deps, id, paidStep(decider, reference))
}

export function rejectWithdrawal(
  deps: Deps,
  decider: Decider,
  { id, reason }: { id: string; reason: string },
): Promise<void> {
  return takeStep(deps, id, async (scope, withdrawal) => {
    assertNotOwnMoney(decider, withdrawal.userId)
    if (withdrawal.status === 'rejected') return null
    assertOpenTo(decider, withdrawal)
    await giveCapBack(scope, id)
    await refund(scope, withdrawal, 'Retrait rejeté : montant restitué')
    await record(scope, decider, withdrawal, 'reject', `rejeté : ${reason}`)
    await notify(scope, withdrawal.userId, {
      title: 'Retrait rejeté',
      text: `Votre retrait de ${formatCdf(withdrawal.amount)} a été rejeté. Le montant est de retour dans votre portefeuille.\nMotif : ${reason}`,
      link: WALLET_LINK,
    })
    return {
      status: 'rejected',
      reason,
      adminKey: decider.key,
      adminName: decider.name,
      decidedAt: scope.clock.now(),
    }
  })
}
