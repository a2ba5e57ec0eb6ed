import { AppError } from '@champion/shared/errors'
import { Composer } from 'grammy'
import { AS_HTML } from '../../platform/telegram/send.ts'
import { type BotContext, findActor, say } from '../../transport/bot-context.ts'
import { type Profile, readProfile, updateProfile } from './account.service.ts'
import { askResetAgain, confirmResetInBot, RESET_CALLBACK, RESET_START } from './code-reset.ts'

const NOTIFICATIONS =
  '<b>Vos notifications</b>\nLes messages qui concernent votre argent ou votre sécurité sont toujours envoyés.'

function switchesOf({
  wantsBotNews,
  wantsDailyReminder,
}: Profile): { text: string; data: string }[] {
  return [
    wantsBotNews
      ? { text: '🔕 Couper tous les autres', data: 'news:off' }
      : { text: '🔔 Recevoir les rappels', data: 'news:on' },
    wantsBotNews && wantsDailyReminder
      ? { text: 'Couper le rappel du défi du jour', data: 'daily:off' }
      : { text: 'Recevoir le rappel du défi du jour', data: 'daily:on' },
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
  const switches = switchesOf(await readProfile(ctx.deps, actor))
  say(
    ctx,
    NOTIFICATIONS,
    switches.map((button) => [button]),
  )
})

inPrivate.callbackQuery(/^(news|daily):(on|off)$/, async (ctx) => {
  const actor = await findActor(ctx)
  if (!actor) throw new AppError('ACCOUNT_CLOSED')
  const isOn = ctx.match[2] === 'on'
  const daily = { wantsDailyReminder: isOn, ...(isOn && { wantsBotNews: true }) }
  await updateProfile(ctx.deps, actor, ctx.match[1] === 'news' ? { wantsBotNews: isOn } : daily)
  ctx.toast = isOn ? 'C’est activé.' : 'C’est coupé.'

  const switches = switchesOf(await readProfile(ctx.deps, actor))
  const inline_keyboard = switches.map(({ text, data }) => [{ text, callback_data: data }])
  // The choice is saved, whether or not Telegram lets the message change.
  await ctx
    .editMessageText(NOTIFICATIONS, { ...AS_HTML, reply_markup: { inline_keyboard } })
    .catch((err: unknown) => ctx.deps.log.warn({ err }, 'buttons not redrawn'))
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
