import type { Actor } from '../../platform/actor.ts'
import type { Scope } from '../../platform/deps.ts'

export interface WalletSummary {
  balance: number
  freeQuizzesLeft: number
}

export function readSummary(
  { db }: Scope,
  { userId }: Pick<Actor, 'userId'>,
): Promise<WalletSummary> {
  return db.user.findUniqueOrThrow({
    where: { id: userId },
    select: { balance: true, freeQuizzesLeft: true },
  })
}
