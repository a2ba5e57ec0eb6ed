import { randomUUID } from 'node:crypto'
import { AppError } from '@champion/shared/errors'
import { guessOperator } from '@champion/shared/phone'
import { addMs, SECOND } from '@champion/shared/time'
import type { SystemPart } from '../../platform/actor.ts'
import type { ProviderTransfer } from '../../platform/database/generated/client.ts'
import type { Deps, Scope, Tx } from '../../platform/deps.ts'
import { keyedHash } from '../../platform/secrets.ts'
import { type Account, type Direction, initiate, type Order } from './client.ts'

export const PAWAPAY: SystemPart = { key: 'system:pawapay', name: 'pawaPay', userId: null }

/** The first check leaves the call itself time to be answered. */
const FIRST_CHECK_MS = 2 * SECOND

export function requireAccount({ config }: Scope): Account {
  if (!config.pawapay) throw new AppError('PROVIDER_OFF')
  return config.pawapay
}

export const phoneHashOf = ({ secret }: Scope, phone: string): string =>
  keyedHash(secret, `transfer:${phone}`)

export const directionOf = ({ depositId }: ProviderTransfer): Direction =>
  depositId ? 'deposit' : 'payout'

/** Needs the player's lock. Nothing is asked of pawaPay until this has been committed. */
export async function openTransfer(
  scope: Tx,
  {
    phone,
    ...transfer
  }: { amount: number; phone: string; isAutomatic?: boolean } & (
    | { depositId: string }
    | { withdrawalId: string }
  ),
): Promise<ProviderTransfer> {
  const now = scope.clock.now()
  return scope.db.providerTransfer.create({
    data: {
      ...transfer,
      id: randomUUID(),
      phoneHash: phoneHashOf(scope, phone),
      checkAt: addMs(now, FIRST_CHECK_MS),
      sentAt: now,
      createdAt: now,
    },
  })
}

export async function orderOf({ db }: Scope, transfer: ProviderTransfer): Promise<Order> {
  const { id, amount, depositId, withdrawalId } = transfer
  const { phone, operator = guessOperator(phone) } = depositId
    ? await db.deposit.findUniqueOrThrow({ where: { id: depositId } })
    : {
        ...(await db.withdrawal.findUniqueOrThrow({ where: { id: withdrawalId ?? '' } })),
        operator: undefined,
      }
  if (!operator) throw new Error('A transfer was opened for a number with no operator')
  return { id, amount, phone, operator, direction: directionOf(transfer) }
}

/** Returns the failure code if pawaPay rejected it. */
export async function askProvider(deps: Deps, transfer: ProviderTransfer): Promise<string | null> {
  const reply = await initiate(requireAccount(deps), await orderOf(deps, transfer))
  if (reply.outcome === 'accepted')
    await deps.db.providerTransfer.update({ where: { id: transfer.id }, data: { isKnown: true } })
  if (reply.outcome === 'unknown')
    deps.log.warn({ transferId: transfer.id }, 'pawaPay gave no answer')
  return reply.outcome === 'rejected' ? reply.code : null
}
