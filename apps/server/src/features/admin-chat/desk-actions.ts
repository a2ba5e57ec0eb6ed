import { AppError } from '@champion/shared/errors'
import { amountField, reasonField, referenceField } from '@champion/shared/fields'
import { formatCdf } from '@champion/shared/money'
import type { Admin } from '../../platform/actor.ts'
import type { BotPrompt } from '../../platform/database/generated/client.ts'
import { assertNotOwnMoney } from '../../platform/own-money.ts'
import { markup } from '../../platform/telegram/html.ts'
import { type BotContext, say } from '../../transport/bot-context.ts'
import { approveDeposit } from '../checkout/approve-deposit.ts'
import { rejectDeposit } from '../wallet/decide-deposit.ts'
import { type DeskDeposit, readDeskDeposits } from '../wallet/deposit-queue.ts'
import {
  assertOpenTo,
  claimWithdrawal,
  markWithdrawalPaid,
  rejectWithdrawal,
  releaseWithdrawal,
} from '../withdrawal/settle-withdrawal.ts'
import { readDeskWithdrawals } from '../withdrawal/withdrawal-queue.ts'
import { type Action, actionButton } from './cards.ts'

/** Naming the admin makes Telegram open the reply box for them alone. */
function ask(ctx: BotContext, action: Action, subjectId: string, question: string): string {
  const { from, chat } = ctx
  if (!from || !chat) throw new AppError('NOT_FOUND')
  ctx.outgoing.push({
    payload: {
      kind: 'prompt',
      chatId: String(chat.id),
      adminTelegramId: String(from.id),
      action,
      subjectId,
      html: markup`<a href="tg://user?id=${from.id}">${from.first_name}</a>, répondez à ce message avec ${question}.`,
    },
  })
  return 'Répondez au message du bot.'
}

async function pendingDeposit({ deps }: BotContext, id: string): Promise<DeskDeposit> {
  const [deposit] = await readDeskDeposits(deps, { where: { id } })
  if (!deposit) throw new AppError('NOT_FOUND')
  if (deposit.status !== 'pending') throw new AppError('ALREADY_SETTLED')
  return deposit
}

async function askAboutWithdrawal(
  ctx: BotContext,
  admin: Admin,
  action: 'pay' | 'reject',
  id: string,
): Promise<string> {
  const [withdrawal] = await readDeskWithdrawals(ctx.deps, { where: { id } })
  if (!withdrawal) throw new AppError('NOT_FOUND')
  assertNotOwnMoney(admin, withdrawal.userId)
  assertOpenTo(admin, withdrawal)
  if (action === 'pay' && withdrawal.status !== 'claimed')
    throw new AppError('WITHDRAWAL_NOT_CLAIMED')
  const what = `${formatCdf(withdrawal.amount)} pour ${withdrawal.playerName}`
  return ask(
    ctx,
    action,
    id,
    action === 'pay'
      ? `la référence du transfert de ${what}`
      : `le motif du rejet du retrait de ${what}`,
  )
}

/** Runs a pressed button, and returns the text that answers it. */
export async function press(
  ctx: BotContext,
  admin: Admin,
  action: Action,
  id: string,
  detail?: string,
): Promise<string> {
  switch (action) {
    case 'claim':
      await claimWithdrawal(ctx.deps, admin, id)
      return 'Ce retrait est à vous : envoyez l’argent, puis marquez-le payé.'
    case 'release':
      await releaseWithdrawal(ctx.deps, admin, id, Number(detail))
      return 'Retrait libéré.'
    case 'pay':
    case 'reject':
      return askAboutWithdrawal(ctx, admin, action, id)
    case 'credit':
    case 'refuse': {
      const { transactionId, userId } = await pendingDeposit(ctx, id)
      if (action === 'credit') assertNotOwnMoney(admin, userId)
      const wanted =
        action === 'credit' ? 'le montant en francs que montre votre relevé' : 'le motif du rejet'
      return ask(ctx, action, id, `${wanted} pour la transaction ${transactionId}`)
    }
    case 'confirm':
      await approveDeposit(ctx.deps, admin, { id, amount: amountField.parse(detail) })
      return 'Dépôt crédité.'
  }
}

/** Uses an admin's reply to a question of the bot. */
export async function answerPrompt(
  ctx: BotContext,
  admin: Admin,
  { action, subjectId: id }: BotPrompt,
  text: string,
): Promise<void> {
  if (action === 'pay') {
    await markWithdrawalPaid(ctx.deps, admin, { id, reference: referenceField.parse(text) })
    say(ctx, '✅ Retrait marqué payé. Le joueur est prévenu.')
  } else if (action === 'reject') {
    await rejectWithdrawal(ctx.deps, admin, { id, reason: reasonField.parse(text) })
    say(ctx, '❌ Retrait rejeté. Le joueur est remboursé et prévenu.')
  } else if (action === 'refuse') {
    await rejectDeposit(ctx.deps, admin, { id, reason: reasonField.parse(text) })
    say(ctx, '❌ Dépôt rejeté. Le joueur est prévenu.')
  } else {
    // A typed amount is shown back before it moves money.
    const amount = amountField.parse(text)
    const { playerName, transactionId } = await pendingDeposit(ctx, id)
    say(
      ctx,
      markup`Créditer <b>${formatCdf(amount)}</b> à ${playerName}, pour la transaction <code>${transactionId}</code> ?`,
      [[actionButton(`✅ Oui, créditer ${formatCdf(amount)}`, 'confirm', id, amount)]],
    )
  }
}
