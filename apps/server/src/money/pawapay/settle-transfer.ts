import { isAppError } from '@champion/shared/errors'
import { transactionIdField } from '@champion/shared/fields'
import { formatCdf } from '@champion/shared/money'
import { HOUR } from '@champion/shared/time'
import { normalizeTransactionId } from '@champion/shared/transaction-id'
import { lockEvent, post } from '../../ledger/post.ts'
import { notify } from '../../people/inbox/notify.ts'
import { Prisma, type ProviderTransfer } from '../../platform/database/generated/client.ts'
import { withSavepoint } from '../../platform/database/savepoint.ts'
import { type Deps, inTransaction, type Tx } from '../../platform/deps.ts'
import { countUse, type Limit } from '../../platform/rate-limit.ts'
import { alertAdmins } from '../../site/alerts/alert-admins.ts'
import { readSettings } from '../../site/settings/settings.service.ts'
import { refreshCard } from '../cards/refresh-card.ts'
import { type Fulfil, lockDeposit, refuseDeposit, WALLET_LINK } from '../deposits/decide-deposit.ts'
import { depositKey } from '../deposits/declare-deposit.ts'
import { isInDoubt } from '../protections/provider-hold.ts'
import {
  applyStep,
  lockWithdrawal,
  paidStep,
  releaseStep,
} from '../withdrawals/settle-withdrawal.ts'
import type { Payment } from './client.ts'
import { explainFailure, explainToPayer, isNumberFault, isOurFault } from './failures.ts'
import { askProvider, directionOf, PAWAPAY } from './transfers.ts'

const DESK = { label: 'Ouvrir pawaPay', path: '/admin/pawapay' }
const OWNER_ALERTS: Limit = { name: 'pawapay-fault', max: 1, windowMs: HOUR }

/** Takes its player's lock, and returns the transfer as it then stands. */
export async function lockTransfer(
  scope: Tx,
  { id, depositId, withdrawalId }: ProviderTransfer,
): Promise<ProviderTransfer> {
  await (depositId ? lockDeposit(scope, depositId) : lockWithdrawal(scope, withdrawalId ?? ''))
  return scope.db.providerTransfer.findUniqueOrThrow({ where: { id } })
}

async function close(
  { db, clock }: Tx,
  { id }: ProviderTransfer,
  data: Pick<Prisma.ProviderTransferUpdateInput, 'status' | 'note' | 'failureCode' | 'fee'>,
): Promise<void> {
  await db.providerTransfer.update({
    where: { id },
    data: { ...data, checkAt: null, settledAt: clock.now() },
  })
}

async function failPayout(scope: Tx, id: string, code: string, note: string): Promise<void> {
  await applyStep(scope, id, releaseStep(PAWAPAY))
  const { userId, amount } = await scope.db.withdrawal.findUniqueOrThrow({ where: { id } })
  await alertAdmins(scope, {
    title: `pawaPay n’a pas payé un retrait de ${formatCdf(amount)}`,
    text: `${note} Tant qu’il est ouvert, vous pouvez le payer à la main.`,
    link: { label: 'Ouvrir les retraits', path: '/admin/retraits' },
  })
  if (isNumberFault(code))
    await notify(scope, userId, {
      title: 'Votre retrait n’a pas pu être envoyé',
      text: `${explainFailure(code)} Votre demande reste ouverte. Pour être payé sur un autre numéro, annulez-la et faites-en une nouvelle.`,
      link: WALLET_LINK,
    })
}

/** No money moved. With `unlessResent`, the answer may not be about the copy that pawaPay took. */
export function failTransfer(
  deps: Deps,
  transfer: ProviderTransfer,
  code: string,
  { unlessResent = false } = {},
): Promise<boolean> {
  return inTransaction(deps, async (scope) => {
    const { status, sends, depositId, withdrawalId } = await lockTransfer(scope, transfer)
    if (status !== 'pending' || (unlessResent && sends !== transfer.sends)) return false
    const cause = explainFailure(code)
    const note = depositId ? cause : `Échec chez pawaPay. ${cause} Rien n’est parti.`
    await close(scope, transfer, { status: 'failed', failureCode: code, note })
    // With an earlier try in doubt, the money may have left all the same.
    if (withdrawalId && !(await isInDoubt(scope, withdrawalId)))
      await failPayout(scope, withdrawalId, code, note)
    if (!depositId) return true
    await refuseDeposit(scope, PAWAPAY, { id: depositId, reason: explainToPayer(code) })
    if (isOurFault(code) && !(await countUse(scope, OWNER_ALERTS, code)))
      await alertAdmins(scope, {
        title: 'Les dépôts par pawaPay échouent',
        text: cause,
        link: DESK,
      })
    return true
  })
}

async function leaveToAdmin(scope: Tx, transfer: ProviderTransfer, cause: string): Promise<void> {
  const { id, depositId, withdrawalId, amount } = transfer
  const note = `${cause} Cherchez ${id} dans votre compte pawaPay avant de décider.`
  await close(scope, transfer, { status: 'doubtful', note })
  if (depositId) {
    await scope.db.deposit.updateMany({
      where: { id: depositId, status: 'rejected', user: { closedAt: null } },
      data: { status: 'pending', reason: null, decidedBy: null, decidedAt: null },
    })
  }
  // Claimed, so that its player cannot cancel what may have been paid.
  await scope.db.withdrawal.updateMany({
    where: { id: withdrawalId ?? id, status: 'pending' },
    data: { status: 'claimed', adminKey: PAWAPAY.key, adminName: PAWAPAY.name },
  })
  await refreshCard(scope, depositId ? 'deposit' : 'withdrawal', depositId ?? withdrawalId ?? '')
  await alertAdmins(scope, {
    title: `🚨 Un ${depositId ? 'dépôt' : 'retrait'} pawaPay de ${formatCdf(amount)} est à vérifier`,
    text: note,
    link: DESK,
  })
}

export function doubtTransfer(
  deps: Deps,
  transfer: ProviderTransfer,
  cause: string,
): Promise<void> {
  return inTransaction(deps, async (scope) => {
    if ((await lockTransfer(scope, transfer)).status === 'pending')
      await leaveToAdmin(scope, transfer, cause)
  })
}

async function completeDeposit(
  scope: Tx,
  fulfil: Fulfil,
  { id, amount, reference }: { id: string; amount: number; reference?: string },
): Promise<void> {
  // Under the operator's ID, so that the player's own SMS cannot be declared and credited again.
  // Two payments that pawaPay completed are two, whatever reference it gave them.
  const key = normalizeTransactionId(reference ?? '')
  await lockEvent(scope, depositKey(key))
  const isTaken = await scope.db.deposit.count({
    where: { transactionKey: key, channel: 'pawapay' },
  })
  await fulfil(scope, PAWAPAY, { id, amount, transactionId: isTaken ? undefined : reference })
}

function completePayout(scope: Tx, id: string, reference: string): Promise<void> {
  return applyStep(scope, id, (_, withdrawal) =>
    // The admin who asked for it keeps the claim's name.
    paidStep(PAWAPAY, reference)(scope, { ...withdrawal, adminKey: PAWAPAY.key }),
  )
}

async function book(
  scope: Tx,
  fulfil: Fulfil,
  transfer: ProviderTransfer,
  payment: Payment,
): Promise<void> {
  const { id, amount, depositId, withdrawalId } = transfer
  const settings = await readSettings(scope)
  const fee = Math.round((amount * settings[`${directionOf(transfer)}FeePercent`]) / 100)
  await close(scope, transfer, { status: 'completed', fee })
  const reference = transactionIdField.safeParse(payment.providerTransactionId).data
  if (depositId) await completeDeposit(scope, fulfil, { id: depositId, amount, reference })
  if (withdrawalId) await completePayout(scope, withdrawalId, reference ?? id)
  if (fee === 0) return
  const subject = {
    kind: depositId ? 'deposit' : 'withdrawal',
    id: depositId ?? withdrawalId ?? '',
  } as const
  const { userId } = await (depositId
    ? lockDeposit(scope, subject.id)
    : lockWithdrawal(scope, subject.id))
  await post(scope, {
    key: `provider-fee:${id}`,
    type: 'provider_fee',
    subject,
    userId,
    amount: fee,
    description: `Frais de pawaPay sur ${formatCdf(amount)}`,
  })
}

function differenceOf(transfer: ProviderTransfer, payment: Payment): string | null {
  const { amount, currency, depositId = payment.payoutId ?? transfer.id } = payment
  if (transfer.status === 'failed')
    return 'pawaPay annonce comme réussi un paiement qu’il disait ne pas connaître.'
  if (depositId.toLowerCase() !== transfer.id) return 'pawaPay a répondu pour un autre paiement.'
  return amount === transfer.amount && currency === 'CDF'
    ? null
    : `pawaPay annonce ${amount ?? '?'} ${currency?.slice(0, 3) ?? '?'}, pour ${formatCdf(transfer.amount)} demandés.`
}

/** pawaPay says that the money moved. Whatever our own rules then refuse goes to an admin. */
export function completeTransfer(
  deps: Deps,
  fulfil: Fulfil,
  asked: ProviderTransfer,
  payment: Payment,
): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const transfer = await lockTransfer(scope, asked)
    if (transfer.status === 'completed' || transfer.status === 'doubtful') return
    const difference = differenceOf(transfer, payment)
    if (difference) return leaveToAdmin(scope, transfer, difference)
    try {
      await withSavepoint(scope, () => book(scope, fulfil, transfer, payment))
    } catch (error) {
      if (!isAppError(error)) throw error
      await leaveToAdmin(
        scope,
        transfer,
        `pawaPay annonce ce paiement comme réussi. ${error.message}`,
      )
    }
  })
}

/** The first request. Returns why it failed, if pawaPay rejected it. */
export async function sendTransfer(deps: Deps, transfer: ProviderTransfer): Promise<string | null> {
  const code = await askProvider(deps, transfer)
  return code && (await failTransfer(deps, transfer, code, { unlessResent: true })) ? code : null
}
