import { setMaxListeners } from 'node:events'
import { SECOND } from '@champion/shared/time'
import type { BotCommand } from 'grammy/types'
import type { Deps } from '../deps.ts'
import { isPrivateChat } from './buttons.ts'
import type { Signal } from './client.ts'
import { type HandleUpdate, persist, poll, WANTED_UPDATES } from './poll.ts'
import { isRefusal, requireTelegram } from './send.ts'
import { presentChatId } from './supergroups.ts'

export type { HandleUpdate }

export interface Commands {
  everyone: BotCommand[]
  admin: BotCommand[]
}

export const WEBHOOK_PATH = '/telegram/webhook'

const RETRY_MS = 3 * SECOND

/** Tells Telegram where to send updates, and which commands and menu button to show. */
export async function registerBot(
  deps: Deps,
  commands: Commands,
  abort?: AbortSignal,
): Promise<void> {
  const telegram = requireTelegram(deps)
  const { api } = telegram
  const { publicUrl, bot } = deps.config
  const signal = abort as Signal
  // A refused menu must not keep the bot from receiving updates.
  const tolerateRefusal = (err: unknown): void => {
    if (!isRefusal(err)) throw err
    deps.log.warn({ err }, 'bot menu not registered')
  }

  await telegram.me(abort)
  if (bot?.webhookSecret) {
    await api.setWebhook(
      publicUrl + WEBHOOK_PATH,
      { secret_token: bot.webhookSecret, allowed_updates: WANTED_UPDATES },
      signal,
    )
  } else {
    await api.deleteWebhook({}, signal)
  }
  await api.setMyCommands(commands.everyone, {}, signal).catch(tolerateRefusal)
  if (publicUrl.startsWith('https://')) {
    await api
      .setChatMenuButton(
        { menu_button: { type: 'web_app', text: 'Jouer', web_app: { url: publicUrl } } },
        signal,
      )
      .catch(tolerateRefusal)
  }
  if (bot?.adminChatId) {
    const chatId = await presentChatId(deps, bot.adminChatId)
    // A chat's own list replaces the default one, which an admin's private chat still needs.
    const list = isPrivateChat(chatId) ? [...commands.admin, ...commands.everyone] : commands.admin
    await api
      .setMyCommands(list, { scope: { type: 'chat', chat_id: chatId } }, signal)
      .catch(tolerateRefusal)
  }
}

/** Works in the background, and returns the function that waits for it to stop. */
export function startReceiving(
  deps: Deps,
  commands: Commands,
  handle: HandleUpdate,
  retryMs = RETRY_MS,
): () => Promise<void> {
  const stopping = new AbortController()
  setMaxListeners(0, stopping.signal)
  const receiver = { deps, signal: stopping.signal, retryMs }
  const running = persist(receiver, 'registering the bot', () =>
    registerBot(deps, commands, stopping.signal),
  ).then(() => (deps.config.bot?.webhookSecret ? undefined : poll(receiver, handle)))
  return () => {
    stopping.abort()
    return running
  }
}
