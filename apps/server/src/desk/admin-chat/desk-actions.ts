import { AppError } from '@champion/shared/errors'
import type { CardSubject } from '../../money/cards/refresh-card.ts'
import { claimWithdrawal, releaseWithdrawal } from '../../money/withdrawals/settle-withdrawal.ts'
import type { Admin } from '../../platform/actor.ts'
import { markup } from '../../platform/telegram/html.ts'
import type { BotContext } from '../../transport/bot-context.ts'
import type { Press } from './cards.ts'
import { cancel, confirm, confirmBareAmount, confirmButton } from './confirmations.ts'
import { type DecisionName, DECISIONS, subjectOf } from './decisions.ts'

/** Brings a message that an admin used as a card up to date, be it one that we never knew of. */
export function refreshSeenCard(
  ctx: BotContext,
  subject: CardSubject,
  subjectId: string,
  messageId: number | undefined,
): void {
  const chatId = ctx.deps.config.bot?.adminChatId
  if (!chatId || !ctx.chat || !messageId) return
  const seenAt = { chatId: String(ctx.chat.id), messageId }
  ctx.outgoing.push({
    payload: { kind: 'card', chatId, subject, subjectId, seenAt },
    isUrgent: true,
  })
}

/** Naming the admin makes Telegram open the reply box for them alone. */
async function ask(
  ctx: BotContext,
  admin: Admin,
  action: DecisionName,
  subjectId: string,
): Promise<void> {
  const { from, chat } = ctx
  if (!from || !chat) throw new AppError('NOT_FOUND')
  const { wanted } = await DECISIONS[action](ctx.deps, admin, subjectId)
  ctx.outgoing.push({
    isUrgent: true,
    payload: {
      kind: 'prompt',
      chatId: String(chat.id),
      adminTelegramId: String(from.id),
      action,
      subjectId,
      html: markup`<a href="tg://user?id=${from.id}">${from.first_name}</a>, répondez à ce message avec ${wanted}.`,
    },
  })
}

/** A group takes few messages a minute, so a card that is known and still right is left alone. */
async function askFromCard(
  ctx: BotContext,
  admin: Admin,
  action: DecisionName,
  subjectId: string,
): Promise<string> {
  let isUpToDate = false
  try {
    await ask(ctx, admin, action, subjectId)
    const where = { subjectId, messageId: ctx.msgId }
    isUpToDate = (await ctx.deps.db.adminCard.count({ where })) > 0
    return 'Répondez au message du bot, ou écrivez-lui « annuler ».'
  } finally {
    if (!isUpToDate) refreshSeenCard(ctx, subjectOf(action), subjectId, ctx.msgId)
  }
}

/** Runs a pressed button, and returns the text that answers it. */
export async function press(
  ctx: BotContext,
  admin: Admin,
  { action, id, detail, seal }: Press,
): Promise<string> {
  switch (action) {
    case 'claim':
      refreshSeenCard(ctx, 'withdrawal', id, ctx.msgId)
      await claimWithdrawal(ctx.deps, admin, id)
      return 'Ce retrait est à vous : envoyez l’argent, puis marquez-le payé.'
    case 'release':
      refreshSeenCard(ctx, 'withdrawal', id, ctx.msgId)
      await releaseWithdrawal(ctx.deps, admin, id, Number(detail))
      return 'Retrait libéré.'
    case 'send':
      refreshSeenCard(ctx, 'withdrawal', id, ctx.msgId)
      return confirmButton(ctx, admin, { action, subjectId: id, answer: 'oui' })
    case 'offered': {
      const withdrawal = await ctx.deps.db.withdrawal.findUnique({ where: { id } })
      return confirmButton(ctx, admin, {
        action: 'pay',
        subjectId: id,
        answer: withdrawal?.offeredReference ?? '',
      })
    }
    case 'yes':
      return confirm(ctx, admin, id, { messageId: Number(detail ?? 0), seal })
    case 'confirm':
      return confirmBareAmount(ctx, admin, id, detail)
    case 'no':
      await cancel(ctx, id)
      return 'Annulé.'
    default:
      return askFromCard(ctx, admin, action, id)
  }
}
