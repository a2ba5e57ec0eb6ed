import { formatFc } from '@champion/shared/money'
import { formatLongDay, formatTime, startOfDay, todayFrom } from '@champion/shared/time'
import type { Deps } from '../../platform/deps.ts'
import { once } from '../../platform/once.ts'
import { alertAdmins } from '../../site/alerts/alert-admins.ts'
import { describeWorkload, readWorkload } from './dashboard.service.ts'
import { readDayFigures, readOwed } from './figures.ts'

const EVENING_HOUR = 20

/** The day is not over by then, so yesterday's whole result comes with it. */
export async function sendEveningSummary(deps: Deps): Promise<void> {
  const today = todayFrom(EVENING_HOUR, deps.clock.now())
  if (!today || !deps.config.bot?.adminChatId) return
  await once(deps, `evening:${today}`, async (scope) => {
    const [yesterday, day] = await readDayFigures(scope, today, 2)
    if (!yesterday || !day) return
    const owed = await readOwed(scope)
    const waiting = describeWorkload(await readWorkload(scope))
    await alertAdmins(scope, {
      title: `Bilan du ${formatLongDay(startOfDay(today))}, à ${formatTime(scope.clock.now())}`,
      text: [
        `Parties : ${day.plays}, dont gagnées : ${day.wins}`,
        `Dépôts : ${formatFc(day.deposits)} · Retraits payés : ${formatFc(day.payouts)}`,
        `Mises : ${formatFc(day.fees)} · Ventes : ${formatFc(day.sales)} · Gains : ${formatFc(day.prizes)}`,
        `Résultat : ${formatFc(day.result)} (hier, journée entière : ${formatFc(yesterday.result)})`,
        `Dû aux joueurs : ${formatFc(owed.wallets + owed.withdrawals)}`,
        '',
        ...(waiting.length > 0 ? ['En attente :', ...waiting] : ['Rien n’attend.']),
      ].join('\n'),
      link: { label: 'Ouvrir l’administration', path: '/admin' },
    })
  })
}
