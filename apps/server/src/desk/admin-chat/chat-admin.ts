import { AppError } from '@champion/shared/errors'
import type { Admin } from '../../platform/actor.ts'
import { presentChatId } from '../../platform/telegram/supergroups.ts'
import { type BotContext, findActor } from '../../transport/bot-context.ts'

/** Being in the admin chat is not enough: the sender's id must be in `ADMIN_TELEGRAM_IDS`. */
export function isChatAdmin({ from, deps }: BotContext): boolean {
  return deps.config.adminTelegramIds.includes(String(from?.id))
}

export async function requireChatAdmin(ctx: BotContext): Promise<Admin> {
  const { from } = ctx
  if (!from || !isChatAdmin(ctx)) throw new AppError('ADMIN_ONLY')
  return {
    key: `telegram:${from.id}`,
    name: `${from.username ? `@${from.username}` : from.first_name} (Telegram ${from.id})`,
    userId: (await findActor(ctx))?.userId ?? null,
  }
}

/** Players' names and numbers are listed nowhere else. */
export async function isAdminRoom({ chat, deps }: BotContext): Promise<boolean> {
  const adminChatId = deps.config.bot?.adminChatId
  if (chat?.type === 'private') return true
  return !!adminChatId && String(chat?.id) === (await presentChatId(deps, adminChatId))
}
