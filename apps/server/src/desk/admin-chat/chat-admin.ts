import { AppError } from '@champion/shared/errors'
import type { Admin } from '../../platform/actor.ts'
import { presentChatId } from '../../platform/telegram/supergroups.ts'
import { type BotContext, findActor } from '../../transport/bot-context.ts'
import { assertRole } from '../../transport/caller.ts'

/** Being in the admin chat is not enough: the sender is in `ADMIN_TELEGRAM_IDS`, or is a helper. */
export async function findChatAdmin(ctx: BotContext): Promise<Admin | null> {
  const { from, deps } = ctx
  if (!from) return null
  const telegramId = String(from.id)
  const name = `${from.username ? `@${from.username}` : from.first_name} (Telegram ${from.id})`
  const playerId = (await findActor(ctx))?.userId ?? null
  if (deps.config.adminTelegramIds.includes(telegramId))
    return { key: `telegram:${from.id}`, name, userId: playerId, role: 'owner' }
  const helper = await deps.db.helper.findUnique({ where: { telegramId } })
  if (!helper?.userId) return null
  // The key that they have at the desk, so that their claims and their cap follow them.
  const { userId, role, dailyCap } = helper
  return { key: `user:${userId}`, name, userId, playerId, role, dailyCap }
}

/** All that the chat can do is a cashier's work. */
export async function requireChatAdmin(ctx: BotContext): Promise<Admin> {
  const admin = await findChatAdmin(ctx)
  if (!admin) throw new AppError('ADMIN_ONLY')
  assertRole(admin, ['cashier'])
  return admin
}

/** Players' names and numbers are listed nowhere else. */
export async function isAdminRoom({ chat, deps }: BotContext): Promise<boolean> {
  const adminChatId = deps.config.bot?.adminChatId
  if (chat?.type === 'private') return true
  return !!adminChatId && String(chat?.id) === (await presentChatId(deps, adminChatId))
}
