import { formatCdf, formatFc } from '@champion/shared/money'
import { DEPOSIT_PROMISE_MS, WITHDRAWAL_PROMISE_MS } from '@champion/shared/promises'
import {
  addDays,
  addMs,
  formatDateTime,
  formatLongDay,
  HOUR,
  startOfDay,
  todayFrom,
} from '@champion/shared/time'
import { verifyLedger } from '../../ledger/verify.ts'
import type { Deps } from '../../platform/deps.ts'
import { once } from '../../platform/once.ts'
import { alertAdmins } from '../../platform/outbox/notify.ts'
import { OPEN_WITHDRAWAL } from '../withdrawal/request-withdrawal.ts'
import { readWorkload } from './dashboard.service.ts'
import { readDayFigures, readOwed } from './figures.ts'

const WARNING_MS = 6 * HOUR

export async function remindOfDeadlines(deps: Deps): Promise<void> {
  const nearing = (promiseMs: number): { createdAt: { lte: Date } } => ({
    createdAt: { lte: addMs(deps.clock.now(), WARNING_MS - promiseMs) },
  })
  const deadline = (createdAt: Date, promiseMs: number): string =>
    formatDateTime(addMs(createdAt, promiseMs))

  for (const { id, transactionId, createdAt } of await deps.db.deposit.findMany({
    where: { status: 'pending', ...nearing(DEPOSIT_PROMISE_MS) },
  })) {
    await once(deps, `deadline:${id}`, (scope) =>
      alertAdmins(scope, {
        title: '⏰ Un dépôt approche des 24 h',
        text: `La transaction ${transactionId} est à vérifier avant le ${deadline(createdAt, DEPOSIT_PROMISE_MS)}.`,
        link: { label: 'Ouvrir les dépôts', path: '/admin/depots' },
      }),
    )
  }
  for (const { id, amount, createdAt } of await deps.db.withdrawal.findMany({
    where: { ...OPEN_WITHDRAWAL, ...nearing(WITHDRAWAL_PROMISE_MS) },
  })) {
    await once(deps, `deadline:${id}`, (scope) =>
      alertAdmins(scope, {
        title: '⏰ Un retrait approche des 48 h',
        text: `${formatCdf(amount)} sont à payer avant le ${deadline(createdAt, WITHDRAWAL_PROMISE_MS)}.`,
        link: { label: 'Ouvrir les retraits', path: '/admin/retraits' },
      }),
    )
  }
}

export async function sendDailySummary(deps: Deps): Promise<void> {
  const today = todayFrom(7, deps.clock.now())
  if (!today || !deps.config.bot?.adminChatId) return
  await once(deps, `summary:${today}`, async (scope) => {
    const [day] = await readDayFigures(scope, addDays(today, -1), 1)
    if (!day) return
    const owed = await readOwed(scope)
    const waiting = await readWorkload(scope)
    await alertAdmins(scope, {
      title: `Bilan du ${formatLongDay(startOfDay(day.day))}`,
      text: [
        `Parties : ${day.plays}, dont gagnées : ${day.wins}`,
        `Dépôts : ${formatFc(day.deposits)} · Retraits payés : ${formatFc(day.payouts)}`,
        `Mises : ${formatFc(day.fees)} · Ventes : ${formatFc(day.sales)} · Gains : ${formatFc(day.prizes)}`,
        `Résultat : ${formatFc(day.result)}`,
        `Dû aux joueurs : ${formatFc(owed.wallets + owed.withdrawals)}`,
        `En attente : dépôts ${waiting.deposits}, retraits ${waiting.withdrawals}, messages ${waiting.messages}, signalements ${waiting.reports}`,
      ].join('\n'),
    })
  })
}

export async function checkLedgerNightly(deps: Deps): Promise<void> {
  const today = todayFrom(3, deps.clock.now())
  if (!today) return
  await once(
    deps,
    `ledger-check:${today}`,
    async (scope) => {
      const { problems } = await verifyLedger(scope)
      if (problems.length === 0) return
      scope.log.error({ problems }, 'ledger check failed')
      await alertAdmins(scope, {
        title: '🚨 Le grand livre ne tombe pas juste',
        text: `Anomalies trouvées cette nuit : ${problems.length}. Suspendez les paiements, puis lancez « champion-quiz ledger verify » pour le détail.`,
      })
    },
    HOUR,
  )
}
