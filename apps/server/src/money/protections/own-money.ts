import { AppError } from '@champion/shared/errors'
import type { Decider } from '../../platform/actor.ts'

export function assertNotOwnMoney(decider: Decider, ownerId: string): void {
  if (decider.userId === ownerId || ('playerId' in decider && decider.playerId === ownerId))
    throw new AppError('OWN_MONEY')
}
