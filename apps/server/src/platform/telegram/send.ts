import { Api, GrammyError } from 'grammy'
import type { InlineKeyboardMarkup } from 'grammy/types'
import type { Deps } from '../deps.ts'
import type { SendToChat } from '../outbox/message.ts'
import { type Button, toKeyboard } from './buttons.ts'
import { endingWith, type Telegram } from './client.ts'

export const AS_HTML = { parse_mode: 'HTML', link_preview_options: { is_disabled: true } } as const

/** In a job, its calls end with the job's signal. */
export function requireTelegram({ telegram, signal }: Pick<Deps, 'telegram' | 'signal'>): Telegram {
  if (!telegram) throw new Error('BOT_TOKEN is not set')
  if (!signal) return telegram
  const api = new Api(telegram.api.token, telegram.api.options)
  api.config.use(endingWith(signal))
  return { ...telegram, api, me: (own = signal) => telegram.me(own) }
}

/** Whether Telegram refused this very call, as opposed to being unreachable or busy. */
export function isRefusal(error: unknown): error is GrammyError {
  return error instanceof GrammyError && [400, 403].includes(error.error_code)
}

export function isRefusedWith(error: unknown, description: RegExp): boolean {
  return error instanceof GrammyError && description.test(error.description)
}

/** The person blocked the bot (403), or never allowed it to write (403 or 400). */
export function isClosedChat(error: unknown): boolean {
  return (
    isRefusal(error) &&
    (error.error_code === 403 || /(chat|user) not found|PEER_ID_INVALID/i.test(error.description))
  )
}

export function isWrongToken(error: unknown): boolean {
  return error instanceof GrammyError && [401, 404].includes(error.error_code)
}

async function keyboardOf(
  deps: Deps,
  { chatId, buttons = [] }: { chatId: string; buttons?: Button[][] },
): Promise<InlineKeyboardMarkup | undefined> {
  const rows = await toKeyboard(requireTelegram(deps), deps.config.publicUrl, chatId, buttons)
  return rows.length > 0 ? { inline_keyboard: rows } : undefined
}

interface Content {
  chatId: string
  html: string
  buttons?: Button[][]
}

/** Returns the new message's id. */
export async function postMessage(deps: Deps, content: Content): Promise<number> {
  const options = { ...AS_HTML, reply_markup: await keyboardOf(deps, content) }
  const sent = await requireTelegram(deps).api.sendMessage(content.chatId, content.html, options)
  return sent.message_id
}

/** Returns false if the message is no longer there to edit. */
export async function editMessage(
  deps: Deps,
  messageId: number,
  content: Content,
): Promise<boolean> {
  const options = { ...AS_HTML, reply_markup: await keyboardOf(deps, content) }
  try {
    await requireTelegram(deps).api.editMessageText(
      content.chatId,
      messageId,
      content.html,
      options,
    )
    return true
  } catch (error) {
    if (isRefusedWith(error, /not modified/)) return true
    if (isRefusedWith(error, /to edit not found|can't be edited|MESSAGE_ID_INVALID/)) return false
    throw error
  }
}

export const sendText: SendToChat<'text'> = async (deps, message) => {
  await postMessage(deps, message)
}

export const sendEdit: SendToChat<'edit'> = async (deps, message) => {
  if (!(await editMessage(deps, message.messageId, message))) await postMessage(deps, message)
}
