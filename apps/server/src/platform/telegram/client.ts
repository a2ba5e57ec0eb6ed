import { Api, type Transformer } from 'grammy'
import type { UserFromGetMe } from 'grammy/types'
import type { BotConfig } from '../config.ts'

/** grammY types its signals after a polyfill. */
export type Signal = Parameters<Api['getMe']>[0]

export interface Telegram {
  api: Api
  /** The bot's own profile, asked for once. Rejects while Telegram is unreachable. */
  me(signal?: AbortSignal): Promise<UserFromGetMe>
  /** Never waits: null until Telegram has been reached once. */
  knownUsername(): string | null
}

/** Ends every call of an `Api` when the signal aborts. */
export function endingWith(signal: AbortSignal): Transformer {
  return (call, method, payload, own) => call(method, payload, own ?? (signal as Signal))
}

/** Above the bot's long poll. */
const TELEGRAM_TIMEOUT_SECONDS = 25

export function createTelegram({ token, apiRoot }: BotConfig): Telegram {
  const api = new Api(token, { apiRoot, timeoutSeconds: TELEGRAM_TIMEOUT_SECONDS })
  let profile: UserFromGetMe | undefined
  return {
    api,
    me: async (signal) => (profile ??= await api.getMe(signal as Signal)),
    knownUsername: () => profile?.username ?? null,
  }
}
