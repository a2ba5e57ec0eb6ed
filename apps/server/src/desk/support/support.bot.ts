import { Composer } from 'grammy'
import type { InlineKeyboardButton } from 'grammy/types'
import { type BotContext, findActor, say } from '../../transport/bot-context.ts'
import { messageField, type NewReply, replyToThread } from './reply.ts'

const THREAD_PAGE = /\/conversation\/([0-9a-f-]{36})$/

/** The buttons of the bot's own message that this one replies to. */
export function buttonsRepliedTo({ message, me }: BotContext): InlineKeyboardButton[] {
  const replied = message?.reply_to_message
  return replied?.from?.id === me.id ? (replied.reply_markup?.inline_keyboard.flat() ?? []) : []
}

/** The text of a chat message, or null once its sender has been told that it has none. */
export function readChatReply(ctx: BotContext): NewReply | null {
  const { text, chat, message_id: messageId } = ctx.message ?? {}
  if (text) return { text: messageField.parse(text), requestKey: `chat:${chat?.id}:${messageId}` }
  say(ctx, 'Rien n’est parti : je ne transmets que du texte, sans photo ni fichier.')
  return null
}

export const supportBot = new Composer<BotContext>()

/** A player replies to an answer in Telegram, as they would to anyone. */
supportBot.chatType('private').on('message', async (ctx, next) => {
  const urls = buttonsRepliedTo(ctx).map((button) =>
    'web_app' in button ? button.web_app.url : 'url' in button ? button.url : '',
  )
  const id = THREAD_PAGE.exec(urls[0] ?? '')?.[1]
  if (!id || ctx.message.text?.startsWith('/')) return next()
  const reply = readChatReply(ctx)
  if (!reply) return
  await replyToThread(ctx.deps, await findActor(ctx), { id }, reply)
  say(ctx, 'Votre message est transmis à l’équipe.')
})
