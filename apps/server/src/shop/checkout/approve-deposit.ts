import { AppError, isAppError } from '@champion/shared/errors'
import { potOf } from '@champion/shared/pot'
import { takeSeat } from '../../games/contest/enter-contest.ts'
import { type Approval, creditDeposit, type Fulfil } from '../../money/deposits/decide-deposit.ts'
import { readDeskDeposits, RIVAL_CLAIM } from '../../money/deposits/deposit-queue.ts'
import { notify } from '../../people/inbox/notify.ts'
import type { Decider } from '../../platform/actor.ts'
import type { Deposit } from '../../platform/database/generated/client.ts'
import { withSavepoint } from '../../platform/database/savepoint.ts'
import { type Deps, inTransaction, type Tx } from '../../platform/deps.ts'
import { isOwned, purchaseItem } from '../catalogue/shop.ts'

export interface BulkOutcome {
  credited: number
  /** By an earlier call, whose reply may have been lost. */
  alreadyCredited: number
  refused: { id: string; reason: string }[]
}

/** Buys what the player asked for with the deposit. If it cannot, the money stays theirs. */
async function grantWish(
  scope: Tx,
  { id, userId, wishKind, wishId, wishPrice, wishPrize, wishPotPercent, wishPotMinimum }: Deposit,
): Promise<void> {
  if (!wishId || !wishPrice) return
  let wishOutcome =
    wishKind === 'contest' ? 'Inscription au concours effectuée.' : 'Achat effectué.'
  try {
    await withSavepoint(scope, async () => {
      if (wishKind === 'contest')
        await takeSeat(scope, userId, wishId, {
          expectedFee: wishPrice,
          expectedPrize: wishPrize ?? 0,
          expectedPot:
            potOf({ potPercent: wishPotPercent, potMinimum: wishPotMinimum ?? 0 }) ?? undefined,
        })
      else if (await isOwned(scope, userId, wishId)) throw new AppError('ITEM_ALREADY_OWNED')
      else await purchaseItem(scope, userId, wishId, (price) => price <= wishPrice)
    })
  } catch (error) {
    if (!isAppError(error)) throw error
    const title = wishKind === 'contest' ? 'Inscription non effectuée' : 'Achat non effectué'
    wishOutcome = `${title}. ${error.message}`
    await notify(scope, userId, {
      title,
      text: `${error.message} Votre dépôt reste dans votre portefeuille.`,
    })
  }
  await scope.db.deposit.update({ where: { id }, data: { wishOutcome } })
}

export const fulfilDeposit: Fulfil = async (scope, decider, approval) => {
  const deposit = await creditDeposit(scope, decider, approval)
  if (deposit) await grantWish(scope, deposit)
  return deposit !== null
}

/** Returns false when this very approval had already been made. */
export function approveDeposit(deps: Deps, decider: Decider, approval: Approval): Promise<boolean> {
  return inTransaction(deps, (scope) => fulfilDeposit(scope, decider, approval))
}

/** Each stands alone, so one refusal does not hold back the others. */
export async function approveMatched(
  deps: Deps,
  decider: Decider,
  approvals: Approval[],
): Promise<BulkOutcome> {
  const outcome: BulkOutcome = { credited: 0, alreadyCredited: 0, refused: [] }
  const earlier = await deps.db.deposit.findMany({
    where: { id: { in: approvals.map(({ id }) => id) }, status: 'credited' },
    select: { id: true, creditedAmount: true },
  })
  const creditedAmounts = new Map(earlier.map(({ id, creditedAmount }) => [id, creditedAmount]))
  for (const approval of approvals) {
    const { id, amount } = approval
    if (creditedAmounts.get(id) === amount) {
      outcome.alreadyCredited++
      continue
    }
    // Read now: a rival claim or a reversal may have arrived since the statement was.
    const [deposit] = await readDeskDeposits(deps, { where: { id, status: 'pending' } })
    const obstacle = deposit?.isContested ? RIVAL_CLAIM : deposit?.reversal
    if (obstacle) {
      outcome.refused.push({ id, reason: obstacle })
      continue
    }
    try {
      outcome[(await approveDeposit(deps, decider, approval)) ? 'credited' : 'alreadyCredited']++
    } catch (error) {
      if (!isAppError(error)) throw error
      outcome.refused.push({ id, reason: error.message })
    }
  }
  return outcome
}
