import { Bot } from 'grammy'
import type { Update } from 'grammy/types'
import { accountBot } from './features/account/account.bot.ts'
import { ADMIN_COMMANDS, adminChatBot } from './features/admin-chat/admin-chat.bot.ts'
import { sendCard, sendPrompt } from './features/admin-chat/send-to-admins.ts'
import { catalogueBot } from './features/catalogue/catalogue.bot.ts'
import { contestBot } from './features/contest/contest.bot.ts'
import { rankingBot } from './features/ranking/ranking.bot.ts'
import { walletBot } from './features/wallet/wallet.bot.ts'
import { fallbackBot, PLAYER_COMMANDS, welcomeBot } from './features/welcome/welcome.bot.ts'
import type { Deps } from './platform/deps.ts'
import type { SendToChat } from './platform/outbox/deliver.ts'
import type { HandleUpdate } from './platform/telegram/receive.ts'
import { requireTelegram, sendPlain } from './platform/telegram/send.ts'
import type { BotContext } from './transport/bot-context.ts'
import { handleOnce } from './transport/bot-updates.ts'

export const BOT_COMMANDS = { player: PLAYER_COMMANDS, admin: ADMIN_COMMANDS }

export const sendToChat: SendToChat = (deps, message) => {
  if (message.kind === 'card') return sendCard(deps, message)
  return message.kind === 'prompt' ? sendPrompt(deps, message) : sendPlain(deps, message)
}

/** Makes no request until the first update, so the server starts while Telegram is unreachable. */
export function createUpdateHandler(deps: Deps): HandleUpdate {
  const telegram = requireTelegram(deps)
  const bot = new Bot<BotContext>(telegram.api.token, { client: telegram.api.options })
  bot.use((ctx, next) => {
    ctx.deps = deps
    ctx.outgoing = []
    return next()
  })
  bot.use(
    handleOnce,
    catalogueBot,
    adminChatBot,
    welcomeBot,
    accountBot,
    walletBot,
    rankingBot,
    contestBot,
    fallbackBot,
  )

  return async (update: Update) => {
    bot.botInfo = await telegram.me()
    await bot.handleUpdate(update)
  }
}
