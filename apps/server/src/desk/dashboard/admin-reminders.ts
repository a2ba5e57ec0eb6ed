import { formatCdf } from '@champion/shared/money'
import { DEPOSIT_PROMISE_MS, WITHDRAWAL_PROMISE_MS } from '@champion/shared/promises'
import { addMs, formatDateTime, HOUR, todayFrom } from '@champion/shared/time'
import { z } from 'zod'
import { verifyLedger } from '../../ledger/verify.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { queryRows } from '../../platform/database/rows.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { once } from '../../platform/once.ts'
import type { Notice } from '../../platform/outbox/notice.ts'
import { countUse, type Limit, resetLimit } from '../../platform/rate-limit.ts'
import { alertAdmins } from '../../site/alerts/alert-admins.ts'
import { takeOwedDigest } from '../../site/alerts/gathered-alerts.ts'
import { describeWorkload, readWorkload } from './dashboard.service.ts'

const WARNING_MS = 6 * HOUR

/** Within the warning's six hours, so that whatever waits for the next reminder is not yet late. */
const REMINDERS: Limit = { name: 'deadline-reminder', max: 1, windowMs: 4 * HOUR }
const MOST_PER_REMINDER = 10_000

interface Nearing {
  count: number
  /** Of the oldest. */
  label: string
  deadline: string
}

interface Queue {
  name: string
  promiseMs: number
  /** Selects `id`, `label` and `createdAt`. */
  waiting: Prisma.Sql
  word: (nearing: Nearing) => Notice
}

const QUEUES: Queue[] = [
  {
    name: 'deposits',
    promiseMs: DEPOSIT_PROMISE_MS,
    waiting: Prisma.sql`SELECT id, "transactionId" AS label, "createdAt" FROM deposits WHERE status = 'pending'`,
    word: ({ count, label, deadline }) => ({
      title: `⏰ ${count === 1 ? 'Un dépôt approche' : `${count} dépôts approchent`} des 24 h`,
      text: `${count === 1 ? `La transaction ${label}` : `Le plus ancien (transaction ${label})`} est à vérifier avant le ${deadline}.`,
      link: { label: 'Ouvrir les dépôts', path: '/admin/depots' },
    }),
  },
  {
    name: 'withdrawals',
    promiseMs: WITHDRAWAL_PROMISE_MS,
    waiting: Prisma.sql`SELECT id, amount::text AS label, "createdAt" FROM withdrawals WHERE status IN ('pending', 'claimed')`,
    word: ({ count, label, deadline }) => ({
      title: `⏰ ${count === 1 ? 'Un retrait approche' : `${count} retraits approchent`} des 48 h`,
      text: `${count === 1 ? '' : 'Pour le plus ancien, '}${formatCdf(Number(label))} sont à payer avant le ${deadline}.`,
      link: { label: 'Ouvrir les retraits', path: '/admin/retraits' },
    }),
  },
]

/** One message for all that nears its deadline and has not been in one yet. */
async function remindOf(scope: Scope, { name, promiseMs, waiting, word }: Queue): Promise<void> {
  // Counting first also makes two servers take turns.
  if (await countUse(scope, REMINDERS, name)) return
  const now = scope.clock.now()
  const [oldest] = await queryRows(
    scope,
    z.object({ label: z.string(), createdAt: z.date(), count: z.number() }),
    Prisma.sql`
    WITH nearing AS (
      SELECT * FROM (${waiting}) waiting
      WHERE "createdAt" <= ${addMs(now, WARNING_MS - promiseMs)}
        AND NOT EXISTS (SELECT FROM once_keys WHERE key = 'deadline:' || id)
      ORDER BY "createdAt" LIMIT ${MOST_PER_REMINDER}
    ), marked AS (
      INSERT INTO once_keys (key, "createdAt") SELECT 'deadline:' || id, ${now} FROM nearing
      ON CONFLICT DO NOTHING
    )
    SELECT label, "createdAt", count(*) OVER ()::int AS count FROM nearing ORDER BY "createdAt" LIMIT 1`,
  )
  if (!oldest) return resetLimit(scope, REMINDERS, name)
  const deadline = formatDateTime(addMs(oldest.createdAt, promiseMs))
  await alertAdmins(scope, word({ ...oldest, deadline }))
}

export async function remindOfDeadlines(deps: Deps): Promise<void> {
  for (const queue of QUEUES) {
    if (deps.signal?.aborted) return
    await inTransaction(deps, (scope) => remindOf(scope, queue))
  }
}

/** Stands for the alerts that were not mailed one by one. It names no player. */
export function sendAlertDigest(deps: Deps): Promise<void> {
  return inTransaction(deps, async (scope) => {
    if (!(await takeOwedDigest(scope))) return
    const lines = describeWorkload(await readWorkload(scope))
    if (lines.length === 0) return
    await alertAdmins(scope, {
      title: 'Des demandes vous attendent',
      text: lines.join('\n'),
      link: { label: 'Ouvrir l’administration', path: '/admin' },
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
