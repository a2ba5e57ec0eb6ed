import { fromStartParameter } from '@champion/shared/deep-link'
import { formatFc } from '@champion/shared/money'
import { trialCaveat } from '@champion/shared/rewards'
import { Composer } from 'grammy'
import type { BotCommand } from 'grammy/types'
import { GROUP_COMMANDS } from '../../games/group/group.bot.ts'
import { CHALLENGE_CALLBACK } from '../../learning/practice/challenge.bot.ts'
import type { Button } from '../../platform/telegram/buttons.ts'
import { markup } from '../../platform/telegram/html.ts'
import { readSettings } from '../../site/settings/settings.service.ts'
import { channelUrl } from '../../site/settings/site.ts'
import { type BotContext, say } from '../../transport/bot-context.ts'

export const PLAYER_COMMANDS: BotCommand[] = [
  { command: 'start', description: 'Accueil' },
  { command: 'defi', description: 'Le défi du jour, ici même' },
  { command: 'jouer', description: 'Lancer une partie' },
  ...GROUP_COMMANDS,
  { command: 'concours', description: 'Le prochain concours' },
  { command: 'solde', description: 'Mon solde et mes essais' },
  { command: 'classement', description: 'Le classement de la semaine' },
  { command: 'notifications', description: 'Choisir les messages que je reçois' },
  { command: 'aide', description: 'Aide' },
  { command: 'paysupport', description: 'Un souci de paiement' },
  { command: 'terms', description: 'Termes et conditions' },
  { command: 'privacy', description: 'Politique de confidentialité' },
]

const PLAY: Button = { text: '🎮 Jouer maintenant', path: '/quiz' }

export const welcomeBot = new Composer<BotContext>()

welcomeBot.command('start', async (ctx) => {
  const path = fromStartParameter(ctx.match)
  if (path?.startsWith('/lier')) {
    return say(ctx, 'Touchez le bouton pour relier ce compte Telegram à votre compte du site.', [
      [{ text: 'Relier mes comptes', path }],
    ])
  }
  const settings = await readSettings(ctx.deps)
  const { quizReward, freeQuizzes } = settings
  const channel = channelUrl(ctx.deps.config)
  const trials =
    freeQuizzes > 0 ? ` Parties d’essai offertes à l’inscription : ${freeQuizzes}.` : ''
  // With Stars, Telegram offers no play for francs, so the bot speaks of none.
  const prize =
    ctx.deps.config.telegramCheckout === 'wallet'
      ? ` Un sans-faute rapporte ${formatFc(quizReward)}. ${trialCaveat(settings)}`.trimEnd()
      : ''
  const challenge: Button =
    ctx.chat.type === 'private'
      ? { text: '🔥 La question du jour', data: CHALLENGE_CALLBACK }
      : { text: '🔥 Le défi du jour', path: '/defi' }
  say(
    ctx,
    markup`<b>Bienvenue sur Champion Quiz, ${ctx.from?.first_name ?? 'champion'} ! 🏆</b>\n\nL’entraînement et le défi du jour sont gratuits : gagnez des XP et montez dans votre ligue.\n\nLe quiz : cinq questions, quinze secondes chacune.${prize}${trials}`,
    [
      ...(path && path !== '/quiz'
        ? [[{ text: 'Ouvrir Champion Quiz', path }], [challenge]]
        : [[challenge], [PLAY]]),
      channel ? [{ text: '📣 Rejoindre la chaîne', url: channel }] : [],
    ],
  )
})

welcomeBot.command('jouer', (ctx) => {
  say(ctx, 'À vous de jouer !', [
    [PLAY],
    [{ text: '📚 S’entraîner gratuitement', path: '/entrainement' }],
  ])
})

welcomeBot.command(['aide', 'help'], (ctx) => {
  const commands = PLAYER_COMMANDS.map(
    ({ command, description }) => markup`/${command} : ${description}`,
  )
  say(ctx, ['<b>Ce que je sais faire</b>', ...commands].join('\n'), [
    [{ text: 'Questions fréquentes', path: '/faq' }],
  ])
})

welcomeBot.command('terms', (ctx) => {
  say(ctx, markup`Nos termes et conditions : ${ctx.deps.config.publicUrl}/termes-et-conditions`)
})

welcomeBot.command('privacy', (ctx) => {
  say(
    ctx,
    markup`Notre politique de confidentialité : ${ctx.deps.config.publicUrl}/politique-confidentialite`,
  )
})

welcomeBot.command('paysupport', async (ctx) => {
  const { telegramContact, contactEmail } = await readSettings(ctx.deps)
  const lines = [
    '<b>Un souci de paiement ?</b>',
    'Écrivez-nous avec la date, le montant et l’ID de la transaction. Le support de Telegram ne peut pas traiter les achats faits ici.',
    telegramContact && markup`Telegram : @${telegramContact}`,
    contactEmail && markup`E-mail : ${contactEmail}`,
  ]
  say(ctx, lines.filter(Boolean).join('\n'), [[{ text: 'Nous écrire', path: '/contact' }]])
})

/** Last in line. In groups the bot stays quiet. */
export const fallbackBot = new Composer<BotContext>()

fallbackBot
  .chatType('private')
  .on(['message:text', 'message:sticker', 'message:media', 'message:voice'], (ctx) => {
    say(ctx, 'Je n’ai pas compris ce message. Tapez /aide pour voir ce que je sais faire.', [
      [PLAY],
    ])
  })

fallbackBot.on('callback_query', (ctx) => {
  ctx.toast = 'Ce bouton n’est plus actif.'
})
