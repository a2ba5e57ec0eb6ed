import { AppError } from '@champion/shared/errors'
import type { Actor } from '../../platform/actor.ts'
import type { Deposit } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { refreshCard } from '../cards/refresh-card.ts'
import { lockDeposit } from './decide-deposit.ts'
import { refreshRivalCards, type Wish, wishColumns } from './declare-deposit.ts'

const SHOWN = {
  id: true,
  status: true,
  channel: true,
  phone: true,
  transactionId: true,
  operator: true,
  declaredAmount: true,
  creditedAmount: true,
  reason: true,
  isCancelled: true,
  wishOutcome: true,
  createdAt: true,
} as const

export interface OwnDeposit extends Pick<Deposit, keyof typeof SHOWN> {
  /** Through pawaPay, and left to an admin by its answer. */
  isChecked: boolean
  /** What crediting it will buy. A contest has no title. */
  wish: (Wish & { title: string | null }) | null
}

export async function listOwnDeposits(
  { db }: Scope,
  { userId }: Pick<Actor, 'userId'>,
): Promise<OwnDeposit[]> {
  const deposits = await db.deposit.findMany({
    where: { userId },
    select: {
      ...SHOWN,
      wishKind: true,
      wishId: true,
      wishPrice: true,
      transfer: { select: { status: true } },
    },
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    take: 30,
  })
  const wished = deposits.flatMap(({ status, wishId }) => (status === 'pending' && wishId) || [])
  const items =
    wished.length > 0
      ? await db.item.findMany({
          where: { id: { in: wished }, isPublished: true },
          select: { id: true, title: true },
        })
      : []
  return deposits.map(({ wishKind, wishId, wishPrice, transfer, ...deposit }) => ({
    ...deposit,
    isChecked: transfer?.status === 'doubtful',
    wish:
      deposit.status === 'pending' && wishId && wishPrice
        ? {
            kind: wishKind === 'contest' ? 'contest' : 'item',
            id: wishId,
            price: wishPrice,
            title: items.find(({ id }) => id === wishId)?.title ?? null,
          }
        : null,
  }))
}

async function lockOwn(scope: Tx, actor: Actor, id: string): Promise<Deposit> {
  const deposit = await lockDeposit(scope, id)
  if (deposit.userId !== actor.userId) throw new AppError('NOT_FOUND')
  return deposit
}

/** The deposit stays in the queue, and its money will stay in the wallet. */
export function dropWish(deps: Deps, actor: Actor, id: string): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const { status, wishId } = await lockOwn(scope, actor, id)
    if (!wishId) return
    if (status !== 'pending') throw new AppError('ALREADY_SETTLED')
    await scope.db.deposit.update({
      where: { id },
      data: wishColumns(null),
    })
  })
}

export function cancelDeposit(deps: Deps, actor: Actor, id: string): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const { status, isCancelled, transactionKey, channel } = await lockOwn(scope, actor, id)
    if (isCancelled) return
    if (status !== 'pending') throw new AppError('ALREADY_SETTLED')
    if (channel === 'pawapay') throw new AppError('PROVIDER_PENDING')
    await scope.db.deposit.update({
      where: { id },
      data: {
        status: 'rejected',
        isCancelled: true,
        reason: 'déclaration retirée',
        decidedBy: 'le joueur',
        decidedAt: scope.clock.now(),
      },
    })
    await refreshCard(scope, 'deposit', id)
    await refreshRivalCards(scope, transactionKey, id)
  })
}
