import { AppError } from '@champion/shared/errors'
import { formatCdf } from '@champion/shared/money'
import { normalizeTransactionId } from '@champion/shared/transaction-id'
import type { Scope } from '../../platform/deps.ts'
import type { Approval } from './decide-deposit.ts'
import { readMentions, warningOf } from './mentions.ts'

export interface CreditReview {
  warnings: string[]
  /** To send back as `despite`, once the admin has confirmed. */
  mentionIds: string[]
}

/** What an admin must confirm before this credit, under the ID that it would be booked with. */
export async function reviewCredit(scope: Scope, approval: Approval): Promise<CreditReview> {
  const deposit = await scope.db.deposit.findUnique({ where: { id: approval.id } })
  if (!deposit) throw new AppError('NOT_FOUND')
  const { declaredAmount } = deposit
  const key = normalizeTransactionId(approval.transactionId ?? deposit.transactionId)
  const mentions = (await readMentions(scope, [key])).get(key) ?? []
  const gap =
    declaredAmount !== null && declaredAmount !== approval.amount
      ? `Vous allez créditer ${formatCdf(approval.amount)}, alors que le joueur a déclaré ${formatCdf(declaredAmount)}.`
      : null
  return {
    warnings: [warningOf(mentions), gap].filter((warning) => warning !== null),
    mentionIds: mentions.map(({ fingerprint }) => fingerprint),
  }
}
