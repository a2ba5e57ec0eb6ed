import { countOf } from '@champion/shared/text'
import { Composer } from 'grammy'
import { markup } from '../../platform/telegram/html.ts'
import { type BotContext, findActor, say } from '../../transport/bot-context.ts'
import { readRanking } from './ranking.service.ts'

const MEDALS = ['🥇', '🥈', '🥉']

export const rankingBot = new Composer<BotContext>()

rankingBot.command('classement', async (ctx) => {
  const { rows, me } = await readRanking(ctx.deps, await findActor(ctx), 'week')
  const top = rows
    .slice(0, 10)
    .map(
      ({ rank, name, points }) =>
        markup`${MEDALS[rank - 1] ?? `${rank}.`} ${name} : ${countOf(points, 'point')}`,
    )
  const lines = [
    '<b>Classement de la semaine</b>',
    ...(top.length > 0 ? top : ['Le classement est vide.']),
    ...(me ? [markup`\nVotre rang : ${me.rank}, avec ${countOf(me.points, 'point')}.`] : []),
  ]
  say(ctx, lines.join('\n'), [[{ text: 'Voir tout le classement', path: '/classement' }]])
})
