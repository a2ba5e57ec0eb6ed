import { idField } from '@champion/shared/fields'
import { Composer } from 'grammy'
import { markup } from '../../platform/telegram/html.ts'
import { type BotContext, say } from '../../transport/bot-context.ts'
import { answerThread, markMessageHandled, type Seen } from '../support/reply.ts'
import { buttonsRepliedTo, readChatReply } from '../support/support.bot.ts'
import { THREAD_BUTTON } from '../support/thread-alert.ts'
import { isAdminRoom, requireChatAdmin } from './chat-admin.ts'

export const threadAnswersBot = new Composer<BotContext>()

function threadIn(data: string): Required<Seen> | null {
  const [, id, seen] = THREAD_BUTTON.exec(data) ?? []
  return id && idField.safeParse(id).success ? { id, seen: Number(seen) } : null
}

threadAnswersBot.on('callback_query:data', async (ctx, next) => {
  const thread = threadIn(ctx.callbackQuery.data)
  if (!thread) return next()
  await markMessageHandled(ctx.deps, await requireChatAdmin(ctx), thread)
  ctx.toast = 'Message marqué traité.'
})

threadAnswersBot.on('message', async (ctx, next) => {
  const [button] = buttonsRepliedTo(ctx)
  const thread = button && 'callback_data' in button && threadIn(button.callback_data)
  if (!thread || ctx.message.text?.startsWith('/') || !(await isAdminRoom(ctx))) return next()
  const admin = await requireChatAdmin(ctx)
  const reply = readChatReply(ctx)
  if (!reply) return
  const { name } = await answerThread(ctx.deps, admin, { ...thread, ...reply })
  say(ctx, markup`✉️ Votre réponse part à ${name}.`)
})
