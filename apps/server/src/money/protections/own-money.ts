import { AppError } from '@champion/shared/errors'
import type { Decider } from '../../platform/actor.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'

export function assertNotOwnMoney(decider: Decider, ownerId: string): void {
  if (decider.userId === ownerId || ('playerId' in decider && decider.playerId === ownerId))
    throw new AppError('OWN_MONEY')
}

/** True of a row of `users` that is an admin's, or the Telegram account that one of them plays on. */
export function isTeamSql({ config }: Scope): Prisma.Sql {
  return Prisma.sql`("isAdmin" OR coalesce("telegramId" = ANY (${config.adminTelegramIds}::text[])
    OR "telegramId" IN (SELECT "telegramId" FROM helpers), false))`
}
