import { AppError } from '@champion/shared/errors'
import type { Entry } from '../../ledger/post.ts'
import type { Scope, Tx } from '../../platform/deps.ts'

type Payment = { depositId: string } | { withdrawalId: string }

/** Needs the player's lock, under which a transfer is made and settled. */
export async function assertNotWithProvider({ db }: Tx, payment: Payment): Promise<void> {
  if (await db.providerTransfer.count({ where: { ...payment, status: 'pending' } }))
    throw new AppError('PROVIDER_PENDING')
}

/** pawaPay may have paid it, and no admin has said whether it did. */
export async function isInDoubt({ db }: Scope, withdrawalId: string): Promise<boolean> {
  return (await db.providerTransfer.count({ where: { withdrawalId, status: 'doubtful' } })) > 0
}

/** Where the cash of a payment lies, whoever books it. */
export async function cashAccountOf(
  { db }: Scope,
  payment: Payment,
): Promise<Entry['cashAccount']> {
  const status = { in: ['completed' as const, 'doubtful' as const] }
  const moved = await db.providerTransfer.count({ where: { ...payment, status } })
  return moved > 0 ? 'provider_float' : undefined
}
