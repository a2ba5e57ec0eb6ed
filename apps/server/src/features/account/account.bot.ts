import { AppError } from '@champion/shared/errors'
import { Composer } from 'grammy'
import { type BotContext, findActor, say } from '../../transport/bot-context.ts'
import { readProfile, updateProfile } from './account.service.ts'
import { confirmResetInBot, RESET_CALLBACK } from './security-code.ts'

export const accountBot = new Composer<BotContext>()
const inPrivate = accountBot.chatType('private')

inPrivate.command('notifications', async (ctx) => {
  const actor = await findActor(ctx)
  if (!actor)
    return say(ctx, 'Ouvrez d’abord Champion Quiz.', [
      [{ text: 'Ouvrir Champion Quiz', path: '/' }],
    ])
  const { wantsBotNews, wantsDailyReminder } = await readProfile(ctx.deps, actor)
  say(
    ctx,
    '<b>Vos notifications</b>\nLes messages qui concernent votre argent ou votre sécurité sont toujours envoyés.',
    [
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
    ],
  )
})

inPrivate.callbackQuery(/^(news|daily):(on|off)$/, async (ctx) => {
  const actor = await findActor(ctx)
  if (!actor) throw new AppError('ACCOUNT_CLOSED')
  const isOn = ctx.match[2] === 'on'
  const daily = { wantsDailyReminder: isOn, ...(isOn && { wantsBotNews: true }) }
  await updateProfile(ctx.deps, actor, ctx.match[1] === 'news' ? { wantsBotNews: isOn } : daily)
  ctx.toast = isOn ? 'C’est activé.' : 'C’est coupé.'
})

inPrivate.callbackQuery(new RegExp(`^${RESET_CALLBACK}([\\w-]+)$`), async (ctx) => {
  await confirmResetInBot(ctx.deps, String(ctx.from.id), ctx.match[1] ?? '')
  ctx.toast = 'Votre code est réinitialisé.'
})
