import { countOf } from '@champion/shared/text'
import { addMs, DAY, HOUR, MINUTE, SECOND } from '@champion/shared/time'
import type { ProviderTransfer } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { once } from '../../platform/once.ts'
import { alertAdmins } from '../../site/alerts/alert-admins.ts'
import type { Fulfil } from '../deposits/decide-deposit.ts'
import { findPayment } from './client.ts'
import { completeTransfer, doubtTransfer, failTransfer, lockTransfer } from './settle-transfer.ts'
import { askProvider, directionOf, requireAccount } from './transfers.ts'

/** How long pawaPay may take to know of an id that it was sent. */
const NOT_FOUND_MS = 15 * MINUTE
/** A request that may never have left is sent again within these ages, while someone still waits. */
const RESEND = { fromMs: 10 * SECOND, untilMs: 2 * MINUTE, most: 3 }
const AT_ONCE = 10

function pauseAt(ageMs: number): number {
  if (ageMs < 2 * MINUTE) return 3 * SECOND
  if (ageMs < 20 * MINUTE) return 20 * SECOND
  return ageMs < DAY ? 2 * MINUTE : 30 * MINUTE
}

async function resend(deps: Deps, transfer: ProviderTransfer): Promise<void> {
  const { id, sends } = transfer
  const isOurs = await inTransaction(deps, async (scope) => {
    const latest = await lockTransfer(scope, transfer)
    if (latest.status !== 'pending' || latest.sends !== sends) return false
    await scope.db.providerTransfer.update({
      where: { id },
      data: { sends: sends + 1, sentAt: scope.clock.now() },
    })
    return true
  })
  // A rejection of this copy says nothing of the first, which may be on its way to the payer.
  if (isOurs) await askProvider(deps, transfer)
}

async function onNotFound(deps: Deps, transfer: ProviderTransfer, askedAt: Date): Promise<void> {
  const { id, isKnown, missingSince, sends, sentAt, createdAt } = transfer
  const since = (instant: Date): number => askedAt.getTime() - instant.getTime()
  if (isKnown) {
    // As when the token has been changed for another account's.
    if (!missingSince)
      await deps.db.providerTransfer.update({ where: { id }, data: { missingSince: askedAt } })
    else if (since(missingSince) >= NOT_FOUND_MS)
      await doubtTransfer(
        deps,
        transfer,
        'pawaPay ne retrouve plus un paiement qu’il avait accepté.',
      )
  } else if (since(sentAt) >= NOT_FOUND_MS)
    await failTransfer(deps, transfer, 'NOT_FOUND', { unlessResent: true })
  else if (
    sends < RESEND.most &&
    since(sentAt) >= RESEND.fromMs &&
    since(createdAt) < RESEND.untilMs
  )
    await resend(deps, transfer)
}

async function check(deps: Deps, fulfil: Fulfil, transfer: ProviderTransfer): Promise<void> {
  const { id, status, checkAt, createdAt, isKnown, missingSince } = transfer
  const now = deps.clock.now()
  const next = addMs(now, pauseAt(now.getTime() - createdAt.getTime()))
  const { count } = await deps.db.providerTransfer.updateMany({
    where: { id, checkAt },
    data: { checkAt: next },
  })
  if (count === 0) return

  const payment = await findPayment(requireAccount(deps), {
    id,
    direction: directionOf(transfer),
  }).catch((err: unknown): undefined => {
    deps.log.warn({ err, transferId: id }, 'pawaPay gave no status')
  })
  if (payment === undefined) return
  // One that was given up is asked about after a callback, until pawaPay's word is final again.
  if (status === 'failed' && (payment === null || payment.status === 'FAILED')) {
    await deps.db.providerTransfer.update({ where: { id }, data: { checkAt: null } })
    return
  }
  if (payment === null) return onNotFound(deps, transfer, now)
  if (!isKnown || missingSince)
    await deps.db.providerTransfer.update({
      where: { id },
      data: { isKnown: true, missingSince: null },
    })
  if (payment.status === 'COMPLETED') await completeTransfer(deps, fulfil, transfer, payment)
  else if (payment.status === 'FAILED')
    await failTransfer(deps, transfer, payment.failureReason?.failureCode ?? 'UNSPECIFIED_FAILURE')
}

/** The only place where a payment completes. True when more are due. */
export async function followTransfers(deps: Deps, fulfil: Fulfil): Promise<boolean> {
  const due = await deps.db.providerTransfer.findMany({
    where: { checkAt: { lte: deps.clock.now() } },
    orderBy: { checkAt: 'asc' },
    take: AT_ONCE,
  })
  await Promise.all(due.map((transfer) => check(deps, fulfil, transfer)))
  return due.length === AT_ONCE
}

/** Anyone can post a callback, so it only brings the next check forward. */
export async function hastenCheck({ db, clock }: Scope, id: string): Promise<void> {
  await db.providerTransfer.updateMany({
    where: { id, OR: [{ status: 'pending' }, { status: 'failed', failureCode: 'NOT_FOUND' }] },
    data: { checkAt: clock.now() },
  })
}

export async function alertOnSlowTransfers(deps: Deps): Promise<void> {
  const slow = await deps.db.providerTransfer.findMany({
    where: {
      checkAt: { not: null },
      status: 'pending',
      createdAt: { lt: addMs(deps.clock.now(), -HOUR) },
    },
    orderBy: { createdAt: 'desc' },
    select: { id: true },
  })
  if (!slow[0]) return
  const advice = deps.config.pawapay
    ? 'Nous continuons de l’interroger ; si cela dure, contactez pawaPay.'
    : 'Remettez PAWAPAY_TOKEN et PAWAPAY_API_ROOT, sans quoi nous ne pouvons pas l’interroger.'
  await once(deps, `pawapay-slow:${slow[0].id}`, (scope) =>
    alertAdmins(scope, {
      title: `⏳ pawaPay tarde à répondre : ${countOf(slow.length, 'paiement')}`,
      text: `Toujours pas de réponse définitive après une heure. Ne payez rien à la main. ${advice}`,
      link: { label: 'Ouvrir pawaPay', path: '/admin/pawapay' },
    }),
  )
}
