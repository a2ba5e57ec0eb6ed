import type { Update } from 'grammy/types'
import type { FakeButton } from './fake-bot-api-rules.ts'

export const BOT = { id: 42, is_bot: true, first_name: 'Champion Quiz', username: 'champion_bot' }

export type ChatId = string | number

export interface FakeUser {
  id: number
  first_name: string
  last_name?: string
  username?: string
  photo_url?: string
}

/** A message from the bot as it now stands. A poll's text is its question. */
export interface FakeMessage {
  id: number
  chatId: string
  text: string
  buttons: FakeButton[]
  /** The last request that wrote it. */
  params: any
}

export interface FakeCall {
  method: string
  params: any
  /** Its description, when the call was refused. */
  refusal?: string
}

export function createState() {
  return {
    serial: 0,
    calls: [] as FakeCall[],
    messages: [] as FakeMessage[],
    updates: [] as Update[],
    /** By link. */
    invoices: new Map<string, any>(),
    /** By charge id. */
    charges: new Map<string, { payerId: number; isRefunded: boolean }>(),
    /** What `getStarTransactions` pages through, oldest first. */
    starTransactions: [] as object[],
    /** What `getWebhookInfo` answers. */
    webhook: { url: '', pending_update_count: 0 } as Record<string, any>,
    /** Merged into what `getMe` answers. */
    profile: { has_main_web_app: true },
    /** What `getChatMember` answers, by `chatId:userId`. By default the bot is an admin. */
    members: new Map<string, object>(),
    unknownChats: new Set<string>(),
    blockedBy: new Set<string>(),
    supergroups: new Map<string, number>(),
    /** A send to one of these chats is never answered. */
    hangingChats: new Set<string>(),
    /** So many of the next sends take effect, and lose their reply. */
    lostReplies: 0,
    isDown: false,
    flood: { calls: 0, retryAfter: 0 },
  }
}

export type FakeState = ReturnType<typeof createState>

/** As on Telegram: users are positive, and supergroups start with -100. */
export function chatOf(chatId: ChatId) {
  const id = String(chatId)
  if (id.startsWith('@')) return { id: -1_009_999, type: 'channel', title: id }
  if (!id.startsWith('-')) return { id: Number(id), type: 'private', first_name: 'Joueur' }
  return { id: Number(id), type: id.startsWith('-100') ? 'supergroup' : 'group', title: 'Groupe' }
}

export const toTelegramMessage = ({ id, chatId, text, buttons }: FakeMessage) => ({
  message_id: id,
  date: 1,
  chat: chatOf(chatId),
  from: BOT,
  text,
  ...(buttons.length > 0 && { reply_markup: { inline_keyboard: [buttons] } }),
})

/** A payment comes from its `source`, and its refund goes to a `receiver` under the same id. */
export function recordStars(
  state: FakeState,
  side: 'source' | 'receiver',
  {
    id,
    userId,
    amount = 0,
    payload,
  }: { id: string; userId: number; amount?: number; payload?: string },
) {
  const user = { id: userId, is_bot: false, first_name: 'Joueur' }
  const partner = {
    type: 'user',
    transaction_type: 'invoice_payment',
    user,
    invoice_payload: payload,
  }
  state.starTransactions.push({ id, amount, date: Math.floor(Date.now() / 1000), [side]: partner })
}
