import { parseAmount } from '@champion/shared/parse-amount'
import { addMs, MINUTE } from '@champion/shared/time'
import type { Message } from 'grammy/types'
import type { Admin } from '../../platform/actor.ts'
import { olderThan } from '../../platform/clean-up.ts'
import type { BotPrompt, Prisma } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import { type BotContext, say } from '../../transport/bot-context.ts'
import { type Press, readPress } from './cards.ts'
import { askToConfirm, cancel } from './confirmations.ts'
import { type DecisionName, DECISIONS } from './decisions.ts'
import { refreshSeenCard } from './desk-actions.ts'

/** What a message is about. With no action, it replies to a card on which nothing was asked. */
interface Topic {
  subjectId: string
  action: DecisionName | null
}

const CANCELLING = /^[\s«"/]*(annul(er|ez|e|é|ation)|cancel|stop|non)(@\w+)?[\s»".!]*$/i
/** For so long, a question also takes a message that was not sent as a reply. */
const RECENT_MS = 10 * MINUTE

const topicOf = ({ subjectId, action }: BotPrompt): Topic => ({
  subjectId,
  action: action as DecisionName,
})

function latestRow(ctx: BotContext, where: Prisma.BotPromptWhereInput): Promise<BotPrompt | null> {
  return ctx.deps.db.botPrompt.findFirst({
    where: { chatId: String(ctx.chat?.id), adminTelegramId: String(ctx.from?.id), ...where },
    orderBy: { messageId: 'desc' },
  })
}

function firstButtonOf(message: Message | undefined): Press | null {
  const [button] = message?.reply_markup?.inline_keyboard.flat() ?? []
  return button && 'callback_data' in button ? readPress(button.callback_data) : null
}

/** A card whose id we never learnt, and a confirmation, are known by their buttons. */
async function subjectShownBy(ctx: BotContext, message: Message): Promise<string | undefined> {
  const where = { chatId: String(message.chat.id), messageId: message.message_id }
  return firstButtonOf(message)?.id ?? (await ctx.deps.db.adminCard.findFirst({ where }))?.subjectId
}

async function topicOfReply(ctx: BotContext, replied: Message): Promise<Topic | null> {
  const asked = await latestRow(ctx, { messageId: replied.message_id })
  if (asked) return topicOf(asked)
  const subjectId = await subjectShownBy(ctx, replied)
  if (!subjectId) return null
  const open = await latestRow(ctx, { subjectId, outcome: null })
  return open ? topicOf(open) : { subjectId, action: null }
}

/** The question just asked; for a cancellation, also the answer just given. */
async function recentTopic(ctx: BotContext, isCancelling: boolean): Promise<Topic | null> {
  const since = addMs(ctx.deps.clock.now(), -RECENT_MS)
  const row = await latestRow(ctx, { createdAt: { gt: since } })
  return row && row.outcome === null && (isCancelling || row.answer === null) ? topicOf(row) : null
}

/** Under a card, a text can only be a withdrawal's reference or a deposit's amount. */
async function guessAction(
  ctx: BotContext,
  admin: Admin,
  { subjectId: id }: Topic,
  text: string,
): Promise<DecisionName | null> {
  const isDeposit = (await ctx.deps.db.deposit.count({ where: { id } })) > 0
  const action = isDeposit ? 'credit' : 'pay'
  await DECISIONS[action](ctx.deps, admin, id).catch((refusal: unknown) => {
    const replied = ctx.message?.reply_to_message
    const shown = firstButtonOf(replied)
    if (shown && !['yes', 'confirm'].includes(shown.action))
      refreshSeenCard(ctx, isDeposit ? 'deposit' : 'withdrawal', id, replied?.message_id)
    throw refusal
  })
  return !isDeposit || parseAmount(text).ok ? action : null
}

async function explainStrayReply(ctx: BotContext, replied: Message): Promise<boolean> {
  const where = { chatId: String(replied.chat.id), messageId: replied.message_id }
  // Another admin's question is theirs to answer.
  if (await ctx.deps.db.botPrompt.count({ where })) return false
  say(
    ctx,
    'Ce message n’attend pas de réponse. Touchez un bouton sur la fiche du dépôt ou du retrait, puis répondez à ma question.',
  )
  return true
}

/** Takes an admin's text or caption as an answer. Returns false if it was not meant for the bot. */
export async function takeReply(ctx: BotContext, admin: Admin, message: Message): Promise<boolean> {
  const text = (message.text ?? message.caption ?? '').trim()
  const isCancelling = CANCELLING.test(text)
  // In a forum, every message of a topic replies to the topic's opening.
  const replied = message.reply_to_message?.forum_topic_created ? null : message.reply_to_message
  if (text.startsWith('/') && !isCancelling) return false
  if (replied && replied.from?.id !== ctx.me.id) return false

  const topic =
    (replied && (await topicOfReply(ctx, replied))) ??
    (!replied || isCancelling ? await recentTopic(ctx, isCancelling) : null)
  if (!topic) return replied ? explainStrayReply(ctx, replied) : false

  const { subjectId } = topic
  if (isCancelling) await cancel(ctx, subjectId)
  else if (!text) {
    if (!replied && !message.photo) return false
    say(ctx, 'Je ne lis que le texte. Écrivez votre réponse, seule ou en légende de la photo.')
  } else {
    const action = topic.action ?? (await guessAction(ctx, admin, topic, text))
    const messageId = message.message_id
    if (action) await askToConfirm(ctx, admin, { action, subjectId, answer: text, messageId })
    else say(ctx, 'Pour créditer ce dépôt, répondez avec le montant. Sinon, touchez « Rejeter ».')
  }
  return true
}

export async function forgetOldPrompts(scope: Scope): Promise<void> {
  await scope.db.botPrompt.deleteMany({ where: { createdAt: olderThan(scope, 30) } })
}
