import { toStartParameter } from '@champion/shared/deep-link'
import type { InlineKeyboardButton } from 'grammy/types'
import type { Telegram } from './client.ts'

/** `path` opens that screen of the app, in whichever way the chat allows. */
export type Button = { text: string } & ({ path: string } | { url: string } | { data: string })

export function isPrivateChat(chatId: string): boolean {
  return /^\d/.test(chatId)
}

async function toTelegramButton(
  telegram: Telegram,
  publicUrl: string,
  chatId: string,
  button: Button,
): Promise<InlineKeyboardButton | null> {
  const { text } = button
  if ('data' in button) return { text, callback_data: button.data }
  if ('url' in button) return { text, url: button.url }

  const url = publicUrl + button.path
  const isHttps = url.startsWith('https://')
  // The desk needs a password sign-in, so it opens in a browser.
  const isDesk = button.path.startsWith('/admin')
  if (isPrivateChat(chatId) && isHttps && !isDesk) return { text, web_app: { url } }
  if (!isPrivateChat(chatId) && !isDesk) {
    const { username } = await telegram.me()
    return { text, url: `https://t.me/${username}?startapp=${toStartParameter(button.path)}` }
  }
  // Telegram refuses a whole message whose button points at localhost.
  return new URL(url).hostname.includes('.') ? { text, url } : null
}

export async function toKeyboard(
  telegram: Telegram,
  publicUrl: string,
  chatId: string,
  rows: Button[][],
): Promise<InlineKeyboardButton[][]> {
  const keyboard = []
  for (const row of rows) {
    const buttons = await Promise.all(
      row.map((button) => toTelegramButton(telegram, publicUrl, chatId, button)),
    )
    keyboard.push(buttons.filter((button) => button !== null))
  }
  return keyboard.filter((row) => row.length > 0)
}
