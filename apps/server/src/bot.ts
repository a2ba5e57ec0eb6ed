import { SECOND } from '@champion/shared/time'
import { Bot } from 'grammy'
import type { Update } from 'grammy/types'
import { ADMIN_COMMANDS, adminChatBot } from './desk/admin-chat/admin-chat.bot.ts'
import { sendCard, sendPrompt } from './desk/admin-chat/send-to-admins.ts'
import { phoneBot, sendContactKeyboard } from './desk/lifecycle/phone.bot.ts'
import { supportBot } from './desk/support/support.bot.ts'
import { fallbackBot, PLAYER_COMMANDS, welcomeBot } from './desk/welcome/welcome.bot.ts'
import { contestBot } from './games/contest/contest.bot.ts'
import { sendSeriesPoll } from './games/group/group-series.ts'
import { groupBot } from './games/group/group.bot.ts'
import { rankingBot } from './games/ranking/ranking.bot.ts'
import { challengeBot } from './learning/practice/challenge.bot.ts'
import { sendPoll } from './learning/practice/daily-poll.ts'
import { walletBot } from './money/wallet/wallet.bot.ts'
import { accountBot } from './people/account/account.bot.ts'
import type { Deps } from './platform/deps.ts'
import type { ChatMessage, ChatSenders, ChatTasks } from './platform/outbox/message.ts'
import { endingWith } from './platform/telegram/client.ts'
import type { HandleUpdate } from './platform/telegram/receive.ts'
import { requireTelegram, sendEdit, sendText } from './platform/telegram/send.ts'
import { catalogueBot } from './shop/catalogue/catalogue.bot.ts'
import { sendStarsRefund } from './shop/catalogue/stars-refund.ts'
import type { BotContext } from './transport/bot-context.ts'
import { handleOnce } from './transport/bot-updates.ts'

export const BOT_COMMANDS = { everyone: PLAYER_COMMANDS, admin: ADMIN_COMMANDS }

/** Telegram takes no later answer to a payment, and a hung call would hold up a shutdown. */
const WEBHOOK_CALLS_MS = 10 * SECOND

const SENDERS: ChatSenders = {
  text: sendText,
  edit: sendEdit,
  poll: sendPoll,
  seriesPoll: sendSeriesPoll,
  card: sendCard,
  prompt: sendPrompt,
  contactKeyboard: sendContactKeyboard,
  starsRefund: sendStarsRefund,
}

export function sendToChat<Kind extends keyof ChatTasks>(
  deps: Deps,
  message: ChatMessage<Kind>,
): Promise<void> {
  return SENDERS[message.kind](deps, message)
}

/** Makes no request until the first update, so the server starts while Telegram is unreachable. */
export function createUpdateHandler(deps: Deps): HandleUpdate {
  const telegram = requireTelegram(deps)
  const bot = new Bot<BotContext>(telegram.api.token, { client: telegram.api.options })
  const signals = new WeakMap<Update, AbortSignal>()
  bot.use((ctx, next) => {
    const signal = signals.get(ctx.update)
    if (signal) ctx.api.config.use(endingWith(signal))
    ctx.deps = { ...deps, signal }
    ctx.outgoing = []
    return next()
  })
  bot.use(
    handleOnce,
    catalogueBot,
    supportBot,
    groupBot,
    adminChatBot,
    accountBot,
    phoneBot,
    welcomeBot,
    challengeBot,
    walletBot,
    rankingBot,
    contestBot,
    fallbackBot,
  )

  return async (update, signal = AbortSignal.timeout(WEBHOOK_CALLS_MS)) => {
    signals.set(update, signal)
    bot.botInfo = await telegram.me(signal)
    await bot.handleUpdate(update)
  }
}
