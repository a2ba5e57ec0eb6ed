import { type Operator, OPERATORS } from '@champion/shared/phone'
import { fullName, NAME_FIELDS } from '../../people/account/names.ts'
import type { ProviderTransfer } from '../../platform/database/generated/client.ts'
import type { Deps, Scope } from '../../platform/deps.ts'
import type { Direction } from './client.ts'
import { compareFloat, type FloatComparison } from './float.ts'
import { type Offer, readOffers } from './offers.ts'
import { readPaidToday } from './send-payout.ts'
import { directionOf } from './transfers.ts'

export interface ProviderStatus extends FloatComparison {
  callbackUrl: string
  paidToday: number
  /** Null when pawaPay did not say. */
  offers: { operator: Operator; deposit: Offer | null; payout: Offer | null }[] | null
}

/** Null while pawaPay is not set up. */
export async function readProviderStatus(deps: Deps): Promise<ProviderStatus | null> {
  const { pawapay, publicUrl } = deps.config
  if (!pawapay) return null
  const [float, offerOf] = await Promise.all([
    compareFloat(deps),
    readOffers(pawapay).catch(() => null),
  ])
  return {
    ...float,
    callbackUrl: `${publicUrl}/pawapay/callback`,
    paidToday: await readPaidToday(deps),
    offers:
      offerOf &&
      OPERATORS.map((operator) => ({
        operator,
        deposit: offerOf(operator, 'deposit'),
        payout: offerOf(operator, 'payout'),
      })),
  }
}

export type DeskTransfer = Pick<
  ProviderTransfer,
  'id' | 'amount' | 'status' | 'note' | 'isAutomatic' | 'createdAt'
> & {
  direction: Direction
  userId: string
  playerName: string
}

/** All that is under way, then the latest. */
export async function listTransfers({ db }: Scope): Promise<DeskTransfer[]> {
  const owner = { select: { user: { select: { id: true, ...NAME_FIELDS } } } }
  const latest = {
    include: { deposit: owner, withdrawal: owner },
    orderBy: { createdAt: 'desc' },
    take: 50,
  } as const
  const transfers = [
    ...(await db.providerTransfer.findMany({ ...latest, where: { status: 'pending' } })),
    ...(await db.providerTransfer.findMany({ ...latest, where: { status: { not: 'pending' } } })),
  ]
  return transfers.flatMap((transfer) => {
    const { id, amount, status, note, isAutomatic, createdAt } = transfer
    const user = (transfer.deposit ?? transfer.withdrawal)?.user
    if (!user) return []
    const player = { userId: user.id, playerName: fullName(user) }
    return {
      id,
      amount,
      status,
      note,
      isAutomatic,
      createdAt,
      direction: directionOf(transfer),
      ...player,
    }
  })
}
