import { AppError } from '@champion/shared/errors'
import { formatCdf } from '@champion/shared/money'
import { guessOperator, payoutProblem } from '@champion/shared/phone'
import { dayOf, startOfDay } from '@champion/shared/time'
import { lockEvent } from '../../ledger/post.ts'
import type { Admin, Decider } from '../../platform/actor.ts'
import { Prisma, type ProviderTransfer } from '../../platform/database/generated/client.ts'
import { queryIds } from '../../platform/database/rows.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { unlessRefused } from '../../platform/unless-refused.ts'
import { audit } from '../../site/audit/audit.service.ts'
import { readSettings } from '../../site/settings/settings.service.ts'
import { refreshCard } from '../cards/refresh-card.ts'
import { assertNotOwnMoney, isTeamSql } from '../protections/own-money.ts'
import { applyStep, claimStep, lockWithdrawal } from '../withdrawals/settle-withdrawal.ts'
import { type DeskWithdrawal, readDeskWithdrawals } from '../withdrawals/withdrawal-queue.ts'
import { BY_HAND, explainFailure } from './failures.ts'
import { assertOffered } from './offers.ts'
import { sendTransfer } from './settle-transfer.ts'
import { openTransfer, PAWAPAY, requireAccount } from './transfers.ts'

async function openPayout(scope: Tx, decider: Decider, id: string): Promise<ProviderTransfer> {
  const { amount, phone, offeredReference } = await lockWithdrawal(scope, id)
  if (offeredReference)
    throw new AppError('PROVIDER_REFUSED', {
      cause: `Un SMS montre que ce retrait a déjà été envoyé à la main (${offeredReference}).`,
    })
  await applyStep(scope, id, claimStep(decider))
  await audit(scope, decider, {
    action: 'withdrawal.send',
    targetId: id,
    summary: `Retrait de ${formatCdf(amount)} confié à pawaPay`,
  })
  await refreshCard(scope, 'withdrawal', id)
  return openTransfer(scope, { withdrawalId: id, amount, phone, isAutomatic: decider === PAWAPAY })
}

/** Whether pawaPay has it or has paid it. After a doubtful answer, only a person may go on. */
async function isAlreadySent({ db }: Scope, withdrawalId: string): Promise<boolean> {
  const sent = await db.providerTransfer.findFirst({
    where: { withdrawalId, status: { not: 'failed' } },
  })
  if (sent?.status === 'doubtful')
    throw new AppError('PROVIDER_REFUSED', { cause: sent.note ?? '' })
  return sent !== null
}

/** Claims a withdrawal and asks pawaPay to pay it. Asking again while it has it changes nothing. */
export async function sendPayout(deps: Deps, admin: Admin, id: string): Promise<void> {
  const account = requireAccount(deps)
  const withdrawal = await deps.db.withdrawal.findUnique({ where: { id } })
  if (!withdrawal) throw new AppError('NOT_FOUND')
  assertNotOwnMoney(admin, withdrawal.userId)
  if (await isAlreadySent(deps, id)) return
  if (withdrawal.decidedAt) throw new AppError('ALREADY_SETTLED')
  const operator = guessOperator(withdrawal.phone)
  if (!operator)
    throw new AppError('PAYOUT_NUMBER_UNSUPPORTED', {
      cause: payoutProblem(withdrawal.phone) ?? '',
    })
  await assertOffered(account, { direction: 'payout', operator, amount: withdrawal.amount })

  const transfer = await inTransaction(deps, async (scope) => {
    await lockWithdrawal(scope, id)
    return (await isAlreadySent(scope, id)) ? null : openPayout(scope, admin, id)
  })
  const code = transfer && (await sendTransfer(deps, transfer))
  if (code)
    throw new AppError('PROVIDER_REFUSED', { cause: `${explainFailure(code)} ${BY_HAND.payout}` })
}

export async function readPaidToday({ db, clock }: Scope): Promise<number> {
  const { _sum } = await db.providerTransfer.aggregate({
    where: {
      isAutomatic: true,
      status: { not: 'failed' },
      createdAt: { gte: startOfDay(dayOf(clock.now())) },
    },
    _sum: { amount: true },
  })
  return _sum.amount ?? 0
}

/** The withdrawals that may leave with nobody looking, oldest first. None is tried twice. */
async function findAutomatic(scope: Scope, id?: string): Promise<DeskWithdrawal[]> {
  const { autoPayoutMax, autoPayoutDailyMax } = await readSettings(scope)
  if (autoPayoutMax === 0) return []
  const most = Math.min(autoPayoutMax, autoPayoutDailyMax - (await readPaidToday(scope)))
  const ids = await queryIds(
    scope,
    Prisma.sql`
    SELECT w.id FROM withdrawals w JOIN users u ON u.id = w."userId"
    WHERE w.status = 'pending' AND w.amount <= ${most} AND w.phone = u."provenPhone"
      AND w.id = coalesce(${id ?? null}::uuid, w.id) AND NOT ${isTeamSql(scope)}
      AND NOT EXISTS (SELECT FROM provider_transfers WHERE "withdrawalId" = w.id)`,
  )
  if (ids.length === 0) return []
  const small = await readDeskWithdrawals(scope, {
    where: { id: { in: ids } },
    orderBy: { createdAt: 'asc' },
  })
  return small.filter(({ flags, operator }) => flags.length === 0 && operator)
}

export async function payAutomatically(deps: Deps): Promise<void> {
  for (const { id } of await findAutomatic(deps)) {
    if (deps.signal?.aborted) return
    const transfer = await inTransaction(deps, async (scope) => {
      await lockWithdrawal(scope, id)
      // Payouts to different players share the day's total, and no row.
      await lockEvent(scope, 'auto-payout')
      return (await findAutomatic(scope, id)).length > 0 ? openPayout(scope, PAWAPAY, id) : null
    }).catch(unlessRefused)
    if (transfer) await sendTransfer(deps, transfer)
  }
}
