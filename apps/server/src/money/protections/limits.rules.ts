import { AppError } from '@champion/shared/errors'
import type { Settings } from '@champion/shared/settings'
import { addMs, DAY } from '@champion/shared/time'
import { z } from 'zod'
import { stakeBar } from '../../people/account/standing.ts'
import type { Actor } from '../../platform/actor.ts'
import type { Config } from '../../platform/config.ts'
import { Prisma, type User } from '../../platform/database/generated/client.ts'

export type SpendingLimit = Pick<
  User,
  'spendingLimit' | 'nextSpendingLimit' | 'nextSpendingLimitAt'
>

/** The columns of `users` that decide whether someone may compete, and stake. */
export const participantRow = z.object({
  isInTeam: z.boolean(),
  telegramId: z.string().nullable(),
  suspendedAt: z.date().nullable(),
  birthDate: z.string().nullable(),
  excludedUntil: z.date().nullable(),
  balance: z.number(),
  spendingLimit: z.number().nullable(),
  nextSpendingLimit: z.number().nullable(),
  nextSpendingLimitAt: z.date().nullable(),
})
export type Participant = z.infer<typeof participantRow>

/** Of `users u`: an admin's account, or the one that a helper has in Telegram. */
export const IS_IN_TEAM_SQL = Prisma.sql`
  (u."isAdmin" OR EXISTS (SELECT FROM helpers WHERE "telegramId" = u."telegramId")) AS "isInTeam"`

/** Of `users u`, for `participantRow`. */
export const PARTICIPANT_SQL = Prisma.sql`
  ${IS_IN_TEAM_SQL}, u."telegramId", u."suspendedAt", u."birthDate", u."excludedUntil", u.balance,
  u."spendingLimit", u."nextSpendingLimit", u."nextSpendingLimitAt"`

/** The limit as it stands at `now`, once a raise that has waited its 24 hours is applied. */
export function limitAt(player: SpendingLimit, now: Date): SpendingLimit {
  const { spendingLimit, nextSpendingLimit, nextSpendingLimitAt } = player
  return nextSpendingLimitAt && nextSpendingLimitAt <= now
    ? { spendingLimit: nextSpendingLimit, nextSpendingLimit: null, nextSpendingLimitAt: null }
    : { spendingLimit, nextSpendingLimit, nextSpendingLimitAt }
}

/** Lowering is immediate; raising or removing waits a day, to outlast an impulse. */
export function changeLimit(
  player: SpendingLimit,
  wanted: number | null,
  now: Date,
): SpendingLimit {
  const { spendingLimit } = limitAt(player, now)
  return (wanted ?? Infinity) <= (spendingLimit ?? Infinity)
    ? { spendingLimit: wanted, nextSpendingLimit: null, nextSpendingLimitAt: null }
    : { spendingLimit, nextSpendingLimit: wanted, nextSpendingLimitAt: addMs(now, DAY) }
}

export function stricterLimit(a: SpendingLimit, b: SpendingLimit, now: Date): SpendingLimit {
  const lowest = Math.min(...[a, b].map((player) => limitAt(player, now).spendingLimit ?? Infinity))
  return {
    spendingLimit: lowest === Infinity ? null : lowest,
    nextSpendingLimit: null,
    nextSpendingLimitAt: null,
  }
}

/** Telegram allows digital goods to be sold for Stars only; the operator chooses to comply. */
export function isWalletOffered(config: Config, actor: Actor): boolean {
  return actor.via !== 'telegram' || config.telegramCheckout === 'wallet'
}

export function assertWalletOffered(config: Config, actor: Actor): void {
  if (!isWalletOffered(config, actor)) throw new AppError('WALLET_UNAVAILABLE_IN_TELEGRAM')
}

/** Why this person may not compete for a prize at all, or null. */
export function participantRefusal(
  player: Pick<Participant, 'isInTeam' | 'telegramId' | 'suspendedAt'>,
  config: Config,
): AppError | null {
  if (player.suspendedAt) return new AppError('ACCOUNT_SUSPENDED')
  const isChatAdmin = config.adminTelegramIds.includes(player.telegramId ?? '')
  return player.isInTeam || isChatAdmin ? new AppError('ADMIN_CANNOT_PLAY') : null
}

export interface Stake {
  player: Omit<Participant, 'isInTeam'>
  amount: number
  spentToday: number
  settings: Settings
  now: Date
  whenShort: AppError
}

/** Why this player may not stake this amount, or null. What a deposit cannot mend comes first. */
export function stakeRefusal({
  player,
  amount,
  spentToday,
  settings,
  now,
  whenShort,
}: Stake): AppError | null {
  const bar = stakeBar(player, settings, now)
  if (bar) return bar
  const limit = limitAt(player, now).spendingLimit
  if (limit !== null && spentToday + amount > limit)
    return new AppError('SPENDING_LIMIT_REACHED', { limit })
  if (player.balance < amount) return whenShort
  return player.birthDate ? null : new AppError('BIRTH_DATE_REQUIRED')
}
