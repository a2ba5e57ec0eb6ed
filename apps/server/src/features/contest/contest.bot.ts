import { formatFc } from '@champion/shared/money'
import { Composer } from 'grammy'
import { markup } from '../../platform/telegram/html.ts'
import { type BotContext, findActor, say } from '../../transport/bot-context.ts'
import { readBoard, type UpcomingContest } from './contest-board.ts'
import { entryRefusal } from './contest.rules.ts'
import { CONTEST_LINK, describeStart } from './enter-contest.ts'

function standing({ phase, entry, seatsLeft }: UpcomingContest): string {
  if (phase === 'running') return 'Le concours est en cours !'
  if (phase === 'counting') return 'Les résultats arrivent.'
  if (entry) return 'Votre inscription est enregistrée ✅'
  return entryRefusal(phase)?.message ?? `Places restantes : ${seatsLeft}.`
}

function describe(contest: UpcomingContest): string {
  return [
    markup`<b>${contest.isWeekly ? 'Concours du samedi' : 'Concours spécial'}</b>`,
    markup`Le ${describeStart(contest)}.`,
    markup`Inscription : ${formatFc(contest.fee)} · Gain : ${formatFc(contest.prize)}`,
    markup`${standing(contest)}`,
  ].join('\n')
}

export const contestBot = new Composer<BotContext>()

contestBot.command('concours', async (ctx) => {
  const { upcoming } = await readBoard(
    ctx.deps,
    ctx.chat.type === 'private' ? await findActor(ctx) : null,
  )
  const blocks = upcoming.slice(0, 3).map(describe)
  say(ctx, blocks.join('\n\n') || 'Aucun concours n’est prévu pour le moment.', [
    [{ text: CONTEST_LINK.label, path: CONTEST_LINK.path }],
  ])
})
