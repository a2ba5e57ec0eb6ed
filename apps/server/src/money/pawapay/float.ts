import { formatCdf } from '@champion/shared/money'
import { todayFrom } from '@champion/shared/time'
import { z } from 'zod'
import { isPosted, lockEvent, post } from '../../ledger/post.ts'
import type { Admin } from '../../platform/actor.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { queryRow } from '../../platform/database/rows.ts'
import type { Deps, Scope, Tx } from '../../platform/deps.ts'
import { once } from '../../platform/once.ts'
import { alertAdmins } from '../../site/alerts/alert-admins.ts'
import { audit } from '../../site/audit/audit.service.ts'
import { readSettings } from '../../site/settings/settings.service.ts'
import { readProviderBalance } from './client.ts'
import { requireAccount } from './transfers.ts'

export const FLOAT_MOVES = {
  funding: { type: 'provider_funding', sign: 1, label: 'Approvisionnement' },
  settlement: { type: 'provider_funding', sign: -1, label: 'Versement reçu de pawaPay' },
  fee: { type: 'provider_fee', sign: 1, label: 'Frais' },
  feeRefund: { type: 'provider_fee', sign: -1, label: 'Frais comptés en trop' },
} as const

export interface FloatMove {
  requestId: string
  kind: keyof typeof FLOAT_MOVES
  amount: number
}

/** Books what the owner did in pawaPay's own dashboard, or a fee that the rates missed. */
export async function bookFloatMove(
  scope: Tx,
  admin: Admin & { userId: string },
  { requestId, kind, amount }: FloatMove,
): Promise<void> {
  const { type, sign, label } = FLOAT_MOVES[kind]
  const key = `float:${requestId}`
  await lockEvent(scope, key)
  if (await isPosted(scope, key)) return
  await post(scope, {
    key,
    type,
    subject: { kind: 'float_move', id: requestId },
    userId: admin.userId,
    amount: sign * amount,
    description: `pawaPay : ${label}`,
  })
  await audit(scope, admin, {
    action: 'pawapay.move',
    summary: `pawaPay : ${label}, ${formatCdf(amount)}`,
  })
}

const booksRow = z.object({
  float: z.number(),
  incoming: z.number(),
  outgoing: z.number(),
  rounded: z.number(),
})

/** One snapshot. What settled since `since` counts as still on its way, whichever side saw it first. */
export function readBooks(scope: Scope, since: Date): Promise<z.infer<typeof booksRow>> {
  return queryRow(
    scope,
    booksRow,
    Prisma.sql`
    SELECT
      (SELECT coalesce(-sum(amount), 0)::float8 FROM ledger_postings WHERE account = 'provider_float') AS float,
      coalesce(sum(amount) FILTER (WHERE ("depositId" IS NOT NULL) = (status = 'pending')), 0)::float8 AS incoming,
      coalesce(sum(amount) FILTER (WHERE ("depositId" IS NULL) = (status = 'pending')), 0)::float8 AS outgoing,
      (SELECT count(*)::int FROM provider_transfers WHERE fee > 0 AND "settledAt" > coalesce(
        (SELECT max("createdAt") FROM ledger_entries WHERE key LIKE 'float:%' AND type = 'provider_fee'), '-infinity')) AS rounded
    FROM provider_transfers WHERE status = 'pending' OR (status = 'completed' AND "settledAt" > ${since})`,
  )
}

export interface FloatComparison {
  ours: number
  /** Null when pawaPay did not say. */
  theirs: number | null
  /** What payments under way and the rounding of fees cannot explain. Positive when pawaPay has more. */
  gap: number
}

export async function compareFloat(deps: Deps): Promise<FloatComparison> {
  const since = deps.clock.now()
  const theirs = await readProviderBalance(requireAccount(deps)).catch(() => null)
  const { float, incoming, outgoing, rounded } = await readBooks(deps, since)
  if (theirs === null) return { ours: float, theirs, gap: 0 }
  const { depositFeePercent, payoutFeePercent } = await readSettings(deps)
  const slack =
    0.99 +
    rounded / 2 +
    ((incoming + outgoing) * Math.max(depositFeePercent, payoutFeePercent)) / 100
  const isExplained = theirs >= float - outgoing - slack && theirs <= float + incoming + slack
  return {
    ours: float,
    theirs: Math.round(theirs),
    gap: isExplained ? 0 : Math.round(theirs - float),
  }
}

/** Once a day, at the first try that pawaPay answers. */
export async function checkFloatDaily(deps: Deps): Promise<void> {
  const today = todayFrom(6, deps.clock.now())
  const key = `float-check:${today}`
  if (!today || (await deps.db.onceKey.count({ where: { key } }))) return
  const { ours, theirs, gap } = await compareFloat(deps)
  const link = { label: 'Ouvrir pawaPay', path: '/admin/pawapay' }
  if (theirs === null) {
    const text =
      'Nous n’avons pas pu lire votre solde ce matin. Si cela dure, lancez « champion-quiz doctor ».'
    return once(deps, `${key}:failed`, (scope) =>
      alertAdmins(scope, { title: 'pawaPay ne répond pas', text, link }),
    )
  }
  await once(deps, key, async (scope) => {
    if (gap === 0) return
    await alertAdmins(scope, {
      title: `Écart de ${formatCdf(Math.abs(gap))} avec pawaPay`,
      text: `pawaPay annonce ${formatCdf(theirs)}, et nos comptes ${formatCdf(ours)}. Comparez avec son relevé, puis enregistrez l’approvisionnement, le versement ou les frais qui manquent.`,
      link,
    })
  })
}
