import { AppError } from '@champion/shared/errors'
import { formatPhone, parsePhone } from '@champion/shared/phone'
import { Composer } from 'grammy'
import { PROOF_START } from '../../people/phone/begin-proof.ts'
import { markProven } from '../../people/phone/prove-phone.ts'
import type { SendToChat } from '../../platform/outbox/message.ts'
import { markup } from '../../platform/telegram/html.ts'
import { AS_HTML, requireTelegram } from '../../platform/telegram/send.ts'
import type { BotContext } from '../../transport/bot-context.ts'

declare module '../../platform/outbox/message.ts' {
  interface ChatTasks {
    /** A text that puts the button for sharing one's contact under the chat, or takes it away. */
    contactKeyboard: { html: string; isShown: boolean }
  }
}

export const sendContactKeyboard: SendToChat<'contactKeyboard'> = async (
  deps,
  { chatId, html, isShown },
) => {
  const keyboard = [[{ text: '📱 Partager mon numéro', request_contact: true }]]
  await requireTelegram(deps).api.sendMessage(chatId, html, {
    ...AS_HTML,
    reply_markup: isShown
      ? { keyboard, resize_keyboard: true, one_time_keyboard: true }
      : { remove_keyboard: true },
  })
}

function answer(ctx: BotContext, html: string, { isShown = false } = {}): void {
  ctx.outgoing.push({
    payload: { kind: 'contactKeyboard', chatId: String(ctx.chat?.id), html, isShown },
    isUrgent: true,
  })
}

export const phoneBot = new Composer<BotContext>()
const inPrivate = phoneBot.chatType('private')

inPrivate.command('start', async (ctx, next) => {
  if (!ctx.match.startsWith(PROOF_START)) return next()
  const { db, clock } = ctx.deps
  const telegramId = String(ctx.from.id)
  // A contact proves the request that was last opened, and no one else's for the same number.
  await db.phoneProof.updateMany({ where: { telegramId }, data: { telegramId: null } })
  const { count } = await db.phoneProof.updateMany({
    where: { code: ctx.match.slice(PROOF_START.length), expiresAt: { gt: clock.now() } },
    data: { telegramId },
  })
  if (count === 0) throw new AppError('PHONE_PROOF_EXPIRED')
  answer(
    ctx,
    '<b>Confirmer votre numéro</b>\nTouchez « Partager mon numéro », sous cette discussion. Ne le faites que si vous venez de le demander vous-même sur Champion Quiz : un lien reçu de quelqu’un d’autre donnerait votre numéro à son compte.',
    { isShown: true },
  )
})

/** Only a request says which account the number is for. */
async function takeContact(ctx: BotContext, telegramId: string, phone: string): Promise<string> {
  const { deps } = ctx
  if (await markProven(deps, { telegramId, phone }))
    return '✅ Numéro confirmé. Retournez sur Champion Quiz pour terminer.'
  if (
    await deps.db.phoneProof.count({
      where: { telegramId, provenAt: null, expiresAt: { gt: deps.clock.now() } },
    })
  )
    return markup`Votre Telegram utilise le ${formatPhone(phone)}, et vous avez indiqué un autre numéro. Recommencez avec celui-ci.`
  return 'Aucune demande n’est en cours, ou elle a expiré. Recommencez depuis Champion Quiz.'
}

inPrivate.on('message:contact', async (ctx) => {
  const { contact, forward_origin: origin } = ctx.message
  if (contact.user_id !== ctx.from.id || origin)
    return answer(
      ctx,
      'Seul votre propre numéro peut être confirmé : touchez « Partager mon numéro ».',
      { isShown: true },
    )
  const phone = /^\+?243/.test(contact.phone_number) ? parsePhone(contact.phone_number) : null
  answer(
    ctx,
    phone
      ? await takeContact(ctx, String(ctx.from.id), phone)
      : 'Seul un numéro mobile de la RDC peut être confirmé.',
  )
})
