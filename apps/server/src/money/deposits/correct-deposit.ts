import { AppError } from '@champion/shared/errors'
import { formatCdf } from '@champion/shared/money'
import { post } from '../../ledger/post.ts'
import { notify } from '../../people/inbox/notify.ts'
import type { Decider } from '../../platform/actor.ts'
import type { Deposit } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { audit } from '../../site/audit/audit.service.ts'
import { refreshCard } from '../cards/refresh-card.ts'
import { spendCap } from '../protections/daily-cap.ts'
import { assertNotOwnMoney } from '../protections/own-money.ts'
import { cashAccountOf } from '../protections/provider-hold.ts'
import { lockDeposit, WALLET_LINK } from './decide-deposit.ts'

export interface Correction {
  id: string
  /** The credited amount that the admin saw, so that a stale screen undoes no later correction. */
  from: number
  /** What was really received; 0 reverses the deposit. */
  amount: number
  reason: string
}

interface Shares {
  toWallet: number
  loss: number
}

/** How a change is shared. A wallet never goes below zero: the house bears what was spent. */
async function shareChange(
  { db }: Scope,
  { userId, unrecovered }: Deposit,
  change: number,
): Promise<Shares> {
  const { balance, closedAt } = await db.user.findUniqueOrThrow({ where: { id: userId } })
  const toWallet = change > 0 ? Math.max(0, change - unrecovered) : Math.max(change, -balance)
  const loss = toWallet - change
  if (closedAt && toWallet > 0) throw new AppError('ACCOUNT_CLOSED')
  if (loss > 0 && (await db.withdrawal.count({ where: { userId, decidedAt: null } })))
    throw new AppError('CORRECTION_AWAITS_WITHDRAWAL')
  return { toWallet, loss }
}

export async function previewCorrection(
  scope: Scope,
  { id, amount }: Pick<Correction, 'id' | 'amount'>,
): Promise<Shares> {
  const deposit = await scope.db.deposit.findUnique({ where: { id } })
  if (!deposit || deposit.creditedAmount === null) throw new AppError('DEPOSIT_NOT_CREDITED')
  return shareChange(scope, deposit, amount - deposit.creditedAmount)
}

function walletChange(toWallet: number): string {
  if (toWallet === 0) return 'Votre solde ne change pas.'
  return `Votre solde ${toWallet > 0 ? 'augmente' : 'diminue'} de ${formatCdf(Math.abs(toWallet))}.`
}

export function correctDeposit(
  deps: Deps,
  decider: Decider,
  { id, from, amount, reason }: Correction,
): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const deposit = await lockDeposit(scope, id)
    const { userId, transactionId, creditedAmount } = deposit
    assertNotOwnMoney(decider, userId)
    if (creditedAmount === null) throw new AppError('DEPOSIT_NOT_CREDITED')
    if (creditedAmount === amount) return
    if (creditedAmount !== from) throw new AppError('DEPOSIT_CHANGED', { amount: creditedAmount })

    await spendCap(scope, decider, id, amount - from)
    const { toWallet, loss } = await shareChange(scope, deposit, amount - from)
    const corrections = deposit.corrections + 1
    const outcome = amount === 0 ? 'annulé' : `corrigé de ${formatCdf(from)} à ${formatCdf(amount)}`
    const description = `Dépôt ${transactionId} ${outcome} : ${reason}`
    for (const [type, sum] of [
      ['deposit_correction', toWallet],
      ['deposit_loss', loss],
    ] as const) {
      if (sum !== 0)
        await post(scope, {
          key: `${type}:${id}:${corrections}`,
          subject: { kind: 'deposit', id },
          type,
          userId,
          amount: sum,
          description,
          cashAccount: await cashAccountOf(scope, { depositId: id }),
        })
    }
    await scope.db.deposit.update({
      where: { id },
      data: {
        creditedAmount: amount,
        unrecovered: deposit.unrecovered + loss,
        corrections,
        reason,
      },
    })
    await audit(scope, decider, {
      action: 'deposit.correct',
      targetId: id,
      summary: loss > 0 ? `${description} (${formatCdf(loss)} non récupérés)` : description,
    })
    await notify(scope, userId, {
      title: amount === 0 ? 'Dépôt annulé' : 'Dépôt corrigé',
      text: `Votre dépôt (transaction ${transactionId}) a été ${outcome}. ${walletChange(toWallet)}\nMotif : ${reason}`,
      link: WALLET_LINK,
    })
    await refreshCard(scope, 'deposit', id)
  })
}
