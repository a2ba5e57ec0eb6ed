import { AppError } from '@champion/shared/errors'
import { formatPhone, guessOperator, type Operator } from '@champion/shared/phone'
import type { Pot } from '@champion/shared/pot'
import { HOUR } from '@champion/shared/time'
import { normalizeTransactionId } from '@champion/shared/transaction-id'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { isPosted } from '../../ledger/post.ts'
import type { Actor } from '../../platform/actor.ts'
import type { Deposit } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { enforceLimit, type Limit } from '../../platform/rate-limit.ts'
import { refreshCard } from '../cards/refresh-card.ts'
import { assertWalletOffered } from '../protections/limits.rules.ts'

/** What the player wants bought once the deposit is credited, at no more than the price seen. */
export interface Wish {
  kind: 'item' | 'contest'
  id: string
  price: number
  /** For a contest. */
  prize?: number
  pot?: Pot
}

export interface Declaration {
  phone: string
  transactionId: string
  operator?: Operator | null
  amount?: number | null
  /** Null drops the purchase of an earlier declaration. */
  wish?: Wish | null
}

const MAX_PENDING = 10
const DECLARATIONS: Limit = { name: 'deposit', max: 30, windowMs: HOUR }

/** The ledger's key: whoever declares a transaction and however it is spelt, it is credited once. */
export const depositKey = (transactionKey: string): string => `deposit:${transactionKey}`

export function wishColumns(
  wish: Wish | null,
): Pick<
  Deposit,
  'wishKind' | 'wishId' | 'wishPrice' | 'wishPrize' | 'wishPotPercent' | 'wishPotMinimum'
> {
  return {
    wishKind: wish?.kind ?? null,
    wishId: wish?.id ?? null,
    wishPrice: wish?.price ?? null,
    wishPrize: wish?.prize ?? null,
    wishPotPercent: wish?.pot?.percent ?? null,
    wishPotMinimum: wish?.pot?.minimum ?? null,
  }
}

export async function refreshRivalCards(
  scope: Scope,
  transactionKey: string,
  exceptId: string,
): Promise<void> {
  const rivals = await scope.db.deposit.findMany({
    where: { transactionKey, status: 'pending', id: { not: exceptId } },
  })
  for (const { id } of rivals) await refreshCard(scope, 'deposit', id)
}

/** Needs the player's lock. */
export async function assertRoomForDeposit({ db }: Tx, userId: string): Promise<void> {
  if ((await db.deposit.count({ where: { userId, status: 'pending' } })) >= MAX_PENDING)
    throw new AppError('TOO_MANY_PENDING_DEPOSITS')
}

/** Declaring a pending transaction again corrects it, keeping what is left out. */
export async function declareDeposit(
  deps: Deps,
  actor: Actor,
  declaration: Declaration,
): Promise<{ id: string }> {
  assertWalletOffered(deps.config, actor)
  await enforceLimit(deps, DECLARATIONS, actor.userId)
  const { userId } = actor
  const { phone, transactionId, wish } = declaration
  const transactionKey = normalizeTransactionId(transactionId)
  const details = {
    phone,
    operator: declaration.operator ?? guessOperator(phone),
    declaredAmount: declaration.amount,
    ...(wish !== undefined && wishColumns(wish)),
  }

  return inTransaction(deps, async (scope) => {
    await lockPlayer(scope, userId)
    if (await isPosted(scope, depositKey(transactionKey)))
      throw new AppError('TRANSACTION_ALREADY_CREDITED')
    const rivals = await scope.db.deposit.findMany({ where: { transactionKey, status: 'pending' } })
    if (rivals.some(({ channel }) => channel === 'pawapay')) throw new AppError('PROVIDER_PENDING')
    const earlier = rivals.find((deposit) => deposit.userId === userId)
    if (earlier) {
      await scope.db.deposit.update({ where: { id: earlier.id }, data: details })
      await refreshCard(scope, 'deposit', earlier.id)
      return { id: earlier.id }
    }
    await assertRoomForDeposit(scope, userId)

    const { id } = await scope.db.deposit.create({
      data: { ...details, userId, transactionId, transactionKey, createdAt: scope.clock.now() },
    })
    await refreshCard(scope, 'deposit', id, {
      title: 'Nouveau dépôt à vérifier',
      text: `Transaction ${transactionId}, depuis le ${formatPhone(phone)}.`,
      link: { label: 'Ouvrir les dépôts', path: '/admin/depots' },
    })
    await refreshRivalCards(scope, transactionKey, id)
    return { id }
  })
}
