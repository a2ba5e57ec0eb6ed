import { AppError } from '@champion/shared/errors'
import { Composer } from 'grammy'
import type { Button } from '../../platform/telegram/buttons.ts'
import { type BotContext, findActor, say, sayInstead } from '../../transport/bot-context.ts'
import { type Profile, readProfile, updateProfile } from './account.service.ts'
import { askResetAgain, confirmResetInBot, RESET_CALLBACK, RESET_START } from './code-reset.ts'

const NOTIFICATIONS =
  '<b>Vos notifications</b>\nLes messages qui concernent votre argent ou votre sécurité sont toujours envoyés.'

function switchesOf({ wantsBotNews, wantsDailyReminder }: Profile): Button[][] {
  return [
    [
      wantsBotNews
        ? { text: '🔕 Couper tous les autres', data: 'news:off' }
        : { text: '🔔 Recevoir les rappels', data: 'news:on' },
    ],
    [
      wantsBotNews && wantsDailyReminder
        ? { text: 'Couper le rappel du défi du jour', data: 'daily:off' }
        : { text: 'Recevoir le rappel du défi du jour', data: 'daily:on' },
    ],
  ]
}

export const accountBot = new Composer<BotContext>()
const inPrivate = accountBot.chatType('private')

inPrivate.command('notifications', async (ctx) => {
  const actor = await findActor(ctx)
  if (!actor)
    return say(ctx, 'Ouvrez d’abord Champion Quiz.', [
      [{ text: 'Ouvrir Champion Quiz', path: '/' }],
    ])
  say(ctx, NOTIFICATIONS, switchesOf(await readProfile(ctx.deps, actor)))
})

inPrivate.callbackQuery(/^(news|daily):(on|off)$/, async (ctx) => {
  const actor = await findActor(ctx)
  if (!actor) throw new AppError('ACCOUNT_CLOSED')
  const isOn = ctx.match[2] === 'on'
  const daily = { wantsDailyReminder: isOn, ...(isOn && { wantsBotNews: true }) }
  await updateProfile(ctx.deps, actor, ctx.match[1] === 'news' ? { wantsBotNews: isOn } : daily)
  ctx.toast = isOn ? 'C’est activé.' : 'C’est coupé.'
  sayInstead(ctx, NOTIFICATIONS, switchesOf(await readProfile(ctx.deps, actor)))
})

inPrivate.command('start', async (ctx, next) => {
  if (!ctx.match.startsWith(RESET_START)) return next()
  const token = ctx.match.slice(RESET_START.length)
  ctx.outgoing.push(await askResetAgain(ctx.deps, String(ctx.from.id), token))
})

inPrivate.callbackQuery(new RegExp(`^${RESET_CALLBACK}([\\w-]+)$`), async (ctx) => {
  await confirmResetInBot(ctx.deps, String(ctx.from.id), ctx.match[1] ?? '')
  ctx.toast = 'Votre code est réinitialisé.'
})
