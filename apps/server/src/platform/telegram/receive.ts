import { setTimeout as sleep } from 'node:timers/promises'
import { SECOND } from '@champion/shared/time'
import type { BotCommand, Update } from 'grammy/types'
import type { Deps } from '../deps.ts'
import type { Signal } from './client.ts'
import { isPrivateChat } from './buttons.ts'
import { isRefusal, requireTelegram } from './send.ts'
import { presentChatId } from './supergroups.ts'

export type HandleUpdate = (update: Update) => Promise<void>

export interface Commands {
  player: BotCommand[]
  admin: BotCommand[]
}

export const WEBHOOK_PATH = '/telegram/webhook'

const WANTED_UPDATES = ['message', 'channel_post', 'callback_query', 'pre_checkout_query'] as const
const POLL_SECONDS = 15
const RETRY_MS = 3 * SECOND
const MAX_TRIES = 5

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
  await api.setMyCommands(commands.player, {}, signal).catch(tolerateRefusal)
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
    const list = isPrivateChat(chatId) ? [...commands.admin, ...commands.player] : commands.admin
    await api
      .setMyCommands(list, { scope: { type: 'chat', chat_id: chatId } }, signal)
      .catch(tolerateRefusal)
  }
}

interface Receiver {
  deps: Deps
  signal: AbortSignal
  retryMs: number
}

/** Repeats `step` until it succeeds, the server stops, or `maxTries` have failed. */
async function persist(
  { deps, signal, retryMs }: Receiver,
  what: string,
  step: () => Promise<void>,
  maxTries = Infinity,
): Promise<void> {
  for (let tries = 1; !signal.aborted && tries <= maxTries; tries++) {
    try {
      return await step()
    } catch (err) {
      if (!signal.aborted) deps.log.warn({ err }, `${what} failed`)
      await sleep(Math.min(tries, 10) * retryMs, undefined, { signal }).catch(() => undefined)
    }
  }
}

/** Unlike grammY's own loop, it does not move past a payment that it could not record. */
async function poll(receiver: Receiver, handle: HandleUpdate): Promise<void> {
  const { api } = requireTelegram(receiver.deps)
  let offset = 0
  while (!receiver.signal.aborted) {
    await persist(receiver, 'polling Telegram', async () => {
      const updates = await api.getUpdates(
        { offset, timeout: POLL_SECONDS, allowed_updates: WANTED_UPDATES },
        receiver.signal as Signal,
      )
      for (const update of updates) {
        const isPayment = update.message?.successful_payment ?? update.message?.refunded_payment
        const maxTries = isPayment ? Infinity : MAX_TRIES
        await persist(receiver, 'handling an update', () => handle(update), maxTries)
        offset = update.update_id + 1
      }
    })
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
  const receiver = { deps, signal: stopping.signal, retryMs }
  const running = persist(receiver, 'registering the bot', () =>
    registerBot(deps, commands, stopping.signal),
  ).then(() => (deps.config.bot?.webhookSecret ? undefined : poll(receiver, handle)))
  return () => {
    stopping.abort()
    return running
  }
}
