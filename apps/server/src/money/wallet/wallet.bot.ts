import { formatCdf } from '@champion/shared/money'
import { Composer } from 'grammy'
import { markup } from '../../platform/telegram/html.ts'
import { type BotContext, findActor, say } from '../../transport/bot-context.ts'
import { readSummary } from './wallet.service.ts'

export const walletBot = new Composer<BotContext>()

walletBot.command('solde', async (ctx) => {
  if (ctx.chat.type !== 'private')
    return say(ctx, 'Votre solde est personnel : demandez-le-moi en message privé.')
  const actor = await findActor(ctx)
  if (!actor) {
    return say(ctx, 'Votre portefeuille sera créé à votre première visite.', [
      [{ text: 'Ouvrir Champion Quiz', path: '/quiz' }],
    ])
  }
  const { balance, freeQuizzesLeft, held } = await readSummary(ctx.deps, actor)
  const waiting = held ? `\nEn vérification : ${formatCdf(held)}` : ''
  say(
    ctx,
    markup`Solde : <b>${formatCdf(balance)}</b>${waiting}\nQuiz d’essai restants : ${freeQuizzesLeft}`,
    [[{ text: 'Voir mon portefeuille', path: '/profil' }]],
  )
})
