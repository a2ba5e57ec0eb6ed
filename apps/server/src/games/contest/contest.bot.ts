import { formatFc } from '@champion/shared/money'
import { describePot } from '@champion/shared/pot'
import { Composer } from 'grammy'
import { readProfile } from '../../people/account/account.service.ts'
import { markup } from '../../platform/telegram/html.ts'
import { type BotContext, findActor, say } from '../../transport/bot-context.ts'
import { readBoard, type UpcomingContest } from './contest-board.ts'
import { entryRefusal } from './contest.rules.ts'
import { CONTEST_LINK, describeStart } from './enter-contest.ts'

function standing({ phase, entry, seatsLeft }: UpcomingContest, isEntryOffered: boolean): string {
  if (phase === 'running') return 'Le concours est en cours !'
  if (phase === 'counting') return 'Les résultats arrivent.'
  if (entry) return 'Votre inscription est enregistrée ✅'
  if (!isEntryOffered) return 'Les inscriptions ne sont pas proposées dans Telegram.'
  return entryRefusal(phase)?.message ?? `Places restantes : ${seatsLeft}.`
}

function describe(contest: UpcomingContest, isEntryOffered: boolean): string {
  const { fee, prize } = contest.entry ?? contest
  const gain = contest.pot ? describePot(contest.pot) : `Gain : ${formatFc(prize)}`
  return [
    markup`<b>${contest.isWeekly ? 'Concours du samedi' : 'Concours spécial'}</b>`,
    markup`Le ${describeStart(contest)}.`,
    ...(isEntryOffered || contest.entry ? [markup`Inscription : ${formatFc(fee)} · ${gain}`] : []),
    markup`${standing(contest, isEntryOffered)}`,
  ].join('\n')
}

export const contestBot = new Composer<BotContext>()

contestBot.command('concours', async (ctx) => {
  const actor = ctx.chat.type === 'private' ? await findActor(ctx) : null
  const { upcoming, cancelled } = await readBoard(ctx.deps, actor)
  const mayStake = !actor || (await readProfile(ctx.deps, actor)).mayStake
  const isWalletOpen = ctx.deps.config.telegramCheckout === 'wallet'
  const shown = upcoming.filter(({ fee, entry }) => mayStake || fee === 0 || entry)
  const isEntryOffered = isWalletOpen && (mayStake || shown.length > 0)
  const blocks = [
    ...cancelled.map(({ name }) => markup`Le ${name} est annulé.`),
    ...shown.slice(0, 3).map((contest) => describe(contest, isEntryOffered)),
  ]
  const link =
    isEntryOffered || upcoming.some(({ entry }) => entry)
      ? CONTEST_LINK
      : { label: 'S’entraîner gratuitement', path: '/entrainement' }
  say(
    ctx,
    blocks.join('\n\n') ||
      `Aucun concours ${mayStake ? '' : 'gratuit '}n’est prévu pour le moment.`,
    [[{ text: link.label, path: link.path }]],
  )
})
