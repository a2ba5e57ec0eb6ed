import { AppError } from '@champion/shared/errors'
import { formatCdf } from '@champion/shared/money'
import { formatDuration } from '@champion/shared/time'
import { Composer } from 'grammy'
import type { BotCommand } from 'grammy/types'
import { listDeposits } from '../../money/deposits/deposit-queue.ts'
import { listWithdrawals } from '../../money/withdrawals/withdrawal-queue.ts'
import { markup } from '../../platform/telegram/html.ts'
import { recordUpgrade } from '../../platform/telegram/supergroups.ts'
import { type BotContext, say } from '../../transport/bot-context.ts'
import { readWorkload } from '../dashboard/dashboard.service.ts'
import { readPress } from './cards.ts'
import { findChatAdmin, isAdminRoom, requireChatAdmin } from './chat-admin.ts'
import { press } from './desk-actions.ts'
import { takeReply } from './replies.ts'
import { threadAnswersBot } from './thread-answers.bot.ts'

export const ADMIN_COMMANDS: BotCommand[] = [
  { command: 'attente', description: 'Ce qui attend un administrateur' },
]

// Keeps the list under Telegram's 4096 characters.
const LISTED = 8

export const adminChatBot = new Composer<BotContext>(threadAnswersBot)

adminChatBot.on('callback_query:data', async (ctx, next) => {
  const pressed = readPress(ctx.callbackQuery.data)
  if (!pressed) return next()
  ctx.toast = await press(ctx, await requireChatAdmin(ctx), pressed)
})

// Open to all: it is how an operator learns what to put in ADMIN_CHAT_ID and ADMIN_TELEGRAM_IDS.
adminChatBot.command('id', (ctx) => {
  const sender = ctx.from ? markup`\nVotre identifiant : <code>${ctx.from.id}</code>` : ''
  say(ctx, markup`Identifiant de cette discussion : <code>${ctx.chat.id}</code>` + sender)
})

adminChatBot.command('attente', async (ctx) => {
  await requireChatAdmin(ctx)
  if (!(await isAdminRoom(ctx))) throw new AppError('ADMIN_ONLY')
  const age = (createdAt: Date): string =>
    formatDuration(ctx.deps.clock.now().getTime() - createdAt.getTime())
  const waiting = await readWorkload(ctx.deps)
  const withdrawals = (await listWithdrawals(ctx.deps, 'open')).slice(0, LISTED)
  const deposits = await listDeposits(ctx.deps, 'open', LISTED)
  const lines = [
    markup`<b>Retraits en attente : ${waiting.withdrawals}</b>`,
    ...withdrawals.map(
      ({ amount, playerName, createdAt, adminName }) =>
        markup`• ${formatCdf(amount)}, ${playerName}, depuis ${age(createdAt)}${adminName ? `, pris par ${adminName}` : ''}`,
    ),
    markup`\n<b>Dépôts à vérifier : ${waiting.deposits}</b>`,
    ...deposits.map(
      ({ transactionId, playerName, createdAt }) =>
        markup`• <code>${transactionId}</code>, ${playerName}, depuis ${age(createdAt)}`,
    ),
    markup`\nMessages : ${waiting.messages} · Signalements : ${waiting.reports}`,
  ]
  say(ctx, lines.join('\n'), [[{ text: 'Ouvrir l’administration', path: '/admin' }]])
})

adminChatBot.on(['message:text', 'message:file'], async (ctx, next) => {
  const admin = (await isAdminRoom(ctx)) && (await findChatAdmin(ctx))
  const isAnswer = admin && admin.role !== 'editor' && (await takeReply(ctx, admin, ctx.message))
  if (!isAnswer) await next()
})

adminChatBot.on('message:migrate_to_chat_id', (ctx) =>
  recordUpgrade(ctx.deps, String(ctx.chat.id), String(ctx.message.migrate_to_chat_id)),
)
