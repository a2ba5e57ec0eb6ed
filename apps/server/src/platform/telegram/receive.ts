import { setTimeout as sleep } from 'node:timers/promises'
import { SECOND } from '@champion/shared/time'
import type { BotCommand, Update } from 'grammy/types'
import type { Deps } from '../deps.ts'
import { requireTelegram } from './send.ts'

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

// grammY types its signals after a polyfill.
type Signal = Parameters<ReturnType<typeof requireTelegram>['api']['getMe']>[0]

/** Tells Telegram where to send updates, and which commands and menu button to show. */
export async function registerBot(
  deps: Deps,
  commands: Commands,
  abort?: AbortSignal,
): Promise<void> {
  const { api } = requireTelegram(deps)
  const { publicUrl, bot } = deps.config
  const signal = abort as Signal
  await api.setMyCommands(commands.player, {}, signal)
  if (publicUrl.startsWith('https://')) {
    await api.setChatMenuButton(
      { menu_button: { type: 'web_app', text: 'Jouer', web_app: { url: publicUrl } } },
      signal,
    )
  }
  if (bot?.webhookSecret) {
    await api.setWebhook(
      publicUrl + WEBHOOK_PATH,
      { secret_token: bot.webhookSecret, allowed_updates: WANTED_UPDATES },
      signal,
    )
  } else {
    await api.deleteWebhook({}, signal)
  }
  if (bot?.adminChatId) {
    await api
      .setMyCommands(commands.admin, { scope: { type: 'chat', chat_id: bot.adminChatId } }, signal)
      .catch((err: unknown) => deps.log.warn({ err }, 'admin commands not registered'))
  }
}

/** Repeats `step` until it succeeds, the server stops, or `maxTries` have failed. */
async function persist(
  deps: Deps,
  what: string,
  signal: AbortSignal,
  step: () => Promise<void>,
  maxTries = Infinity,
): Promise<void> {
  for (let tries = 1; !signal.aborted && tries <= maxTries; tries++) {
    try {
      return await step()
    } catch (err) {
      if (!signal.aborted) deps.log.warn({ err }, `${what} failed`)
      await sleep(Math.min(tries, 10) * RETRY_MS, undefined, { signal }).catch(() => undefined)
    }
  }
}

/** Unlike grammY's own loop, it does not move past a payment that it could not record. */
async function poll(deps: Deps, handle: HandleUpdate, signal: AbortSignal): Promise<void> {
  const { api } = requireTelegram(deps)
  let offset = 0
  while (!signal.aborted) {
    await persist(deps, 'polling Telegram', signal, async () => {
      const updates = await api.getUpdates(
        { offset, timeout: POLL_SECONDS, allowed_updates: WANTED_UPDATES },
        signal as Signal,
      )
      for (const update of updates) {
        const maxTries = update.message?.successful_payment ? Infinity : MAX_TRIES
        await persist(deps, 'handling an update', signal, () => handle(update), maxTries)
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
): () => Promise<void> {
  const stopping = new AbortController()
  const { signal } = stopping
  const running = persist(deps, 'registering the bot', signal, () =>
    registerBot(deps, commands, signal),
  ).then(() => (deps.config.bot?.webhookSecret ? undefined : poll(deps, handle, signal)))
  return () => {
    stopping.abort()
    return running
  }
}
