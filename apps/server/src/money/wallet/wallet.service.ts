import type { Actor } from '../../platform/actor.ts'
import type { Scope } from '../../platform/deps.ts'

export interface WalletSummary {
  balance: number
  freeQuizzesLeft: number
  /** From the old site, and not spendable until an owner accepts it. Left out when there is none. */
  held?: number
}

export const ON_HOLD = { held: { gt: 0 }, decidedAt: null }

/** One player's, or everyone's. */
export async function readHeld({ db }: Scope, userId?: string): Promise<number> {
  const { _sum } = await db.oldAccount.aggregate({
    where: { ...ON_HOLD, userId },
    _sum: { held: true },
  })
  return _sum.held ?? 0
}

export async function readSummary(
  scope: Scope,
  { userId }: Pick<Actor, 'userId'>,
): Promise<WalletSummary> {
  const [wallet, held] = await Promise.all([
    scope.db.user.findUniqueOrThrow({
      where: { id: userId },
      select: { balance: true, freeQuizzesLeft: true },
    }),
    readHeld(scope, userId),
  ])
  return held > 0 ? { ...wallet, held } : wallet
}
