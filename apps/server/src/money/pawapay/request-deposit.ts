import { randomBytes } from 'node:crypto'
import { AppError } from '@champion/shared/errors'
import { guessOperator, type Operator } from '@champion/shared/phone'
import { addMs, DAY, HOUR } from '@champion/shared/time'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { lockEvent } from '../../ledger/post.ts'
import type { Actor } from '../../platform/actor.ts'
import {
  Prisma,
  type ProviderTransfer,
  type User,
} from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { enforceLimit, type Limit } from '../../platform/rate-limit.ts'
import { assertRoomForDeposit, type Wish, wishColumns } from '../deposits/declare-deposit.ts'
import { assertWalletOffered } from '../protections/limits.rules.ts'
import { BY_HAND, explainToPayer } from './failures.ts'
import { assertOffered } from './offers.ts'
import { sendTransfer } from './settle-transfer.ts'
import { openTransfer, phoneHashOf, requireAccount } from './transfers.ts'

export interface DepositRequest {
  requestId: string
  phone: string
  amount: number
  operator?: Operator | null
  wish?: Wish | null
}

const REQUESTS: Limit = { name: 'provider-deposit', max: 30, windowMs: HOUR }
/** Prompts that rang and were not paid, within an hour and within a day. */
const UNPAID = { perNumber: [3, 6], perPlayer: [10, 15] } as const

async function assertFewUnpaid(
  { db, clock }: Tx,
  among: Prisma.ProviderTransferWhereInput,
  [perHour, perDay]: readonly [number, number],
): Promise<void> {
  const unpaid = await db.providerTransfer.findMany({
    where: {
      ...among,
      depositId: { not: null },
      createdAt: { gt: addMs(clock.now(), -DAY) },
      OR: [{ status: 'pending' }, { status: 'failed', isKnown: true }],
    },
    select: { createdAt: true },
  })
  const recent = unpaid.filter(({ createdAt }) => createdAt > addMs(clock.now(), -HOUR))
  if (unpaid.length >= perDay || recent.length >= perHour) throw new AppError('TOO_MANY_PROMPTS')
}

/** Whoever has proved a number is not shut out of it by others' requests. */
async function assertNoFlood(scope: Tx, player: User, phone: string): Promise<void> {
  await assertFewUnpaid(scope, { deposit: { userId: player.id } }, UNPAID.perPlayer)
  if (player.provenPhone === phone) return
  const phoneHash = phoneHashOf(scope, phone)
  // Requests from different accounts share no row.
  await lockEvent(scope, `prompts:${phoneHash}`)
  await assertFewUnpaid(scope, { phoneHash }, UNPAID.perNumber)
}

async function findRepeat(
  { db }: Scope,
  userId: string,
  request: DepositRequest,
): Promise<string | null> {
  const stored = await db.deposit.findFirst({ where: { userId, requestId: request.requestId } })
  if (stored && (stored.phone !== request.phone || stored.declaredAmount !== request.amount))
    throw new AppError('REQUEST_REUSED')
  return stored?.id ?? null
}

async function open(
  scope: Tx,
  userId: string,
  request: DepositRequest,
  operator: Operator,
): Promise<{ id: string; transfer?: ProviderTransfer }> {
  const { requestId, phone, amount, wish = null } = request
  const player = await lockPlayer(scope, userId)
  const twin = await findRepeat(scope, userId, request)
  if (twin) return { id: twin }
  await assertRoomForDeposit(scope, userId)
  await assertNoFlood(scope, player, phone)
  // Until the operator gives its own.
  const transactionId = `PAWA${randomBytes(8).toString('hex').toUpperCase()}`
  const { id } = await scope.db.deposit.create({
    data: {
      ...wishColumns(wish),
      channel: 'pawapay',
      userId,
      requestId,
      phone,
      operator,
      transactionId,
      transactionKey: transactionId,
      declaredAmount: amount,
      createdAt: scope.clock.now(),
    },
  })
  return { id, transfer: await openTransfer(scope, { depositId: id, amount, phone }) }
}

async function begin(deps: Deps, { userId }: Actor, request: DepositRequest): Promise<string> {
  const account = requireAccount(deps)
  const operator = request.operator ?? guessOperator(request.phone)
  if (!operator)
    throw new AppError('PROVIDER_REFUSED', {
      cause: 'Indiquez un numéro M-Pesa, Airtel Money ou Orange Money.',
    })
  await enforceLimit(deps, REQUESTS, userId)
  await assertOffered(account, { direction: 'deposit', operator, amount: request.amount })
  const { id, transfer } = await inTransaction(deps, (scope) =>
    open(scope, userId, request, operator),
  )
  if (transfer) await sendTransfer(deps, transfer)
  return id
}

/** Answers once the prompt has been asked for, or may have been. `wallet.deposits` tells the rest. */
export async function requestDeposit(
  deps: Deps,
  actor: Actor,
  request: DepositRequest,
): Promise<{ id: string }> {
  assertWalletOffered(deps.config, actor)
  const id = (await findRepeat(deps, actor.userId, request)) ?? (await begin(deps, actor, request))
  const rejected = await deps.db.providerTransfer.findFirst({
    where: { depositId: id, status: 'failed', isKnown: false },
  })
  if (rejected?.failureCode)
    throw new AppError('PROVIDER_REFUSED', {
      cause: `${explainToPayer(rejected.failureCode)} ${BY_HAND.deposit}`,
    })
  return { id }
}
