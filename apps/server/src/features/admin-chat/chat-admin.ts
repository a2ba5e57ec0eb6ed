import { AppError } from '@champion/shared/errors'
import type { Admin } from '../../platform/actor.ts'
import { type BotContext, findActor } from '../../transport/bot-context.ts'

/** Being in the admin chat is not enough: the sender's id must be in `ADMIN_TELEGRAM_IDS`. */
export async function requireChatAdmin(ctx: BotContext): Promise<Admin> {
  const { from } = ctx
  if (!from || !ctx.deps.config.adminTelegramIds.includes(String(from.id)))
    throw new AppError('ADMIN_ONLY')
  return {
    key: `telegram:${from.id}`,
    name: `${from.username ? `@${from.username}` : from.first_name} (Telegram ${from.id})`,
    userId: (await findActor(ctx))?.userId ?? null,
  }
}

/** Players' names and numbers are listed nowhere else. */
export async function isAdminRoom({ chat, deps }: BotContext): Promise<boolean> {
  const fromChatId = deps.config.bot?.adminChatId
  if (chat?.type === 'private' || String(chat?.id) === fromChatId) return true
  return (
    !!fromChatId &&
    (await deps.db.chatMigration.count({ where: { fromChatId, toChatId: String(chat?.id) } })) > 0
  )
}
