import { amountField, idField, transactionIdField } from '@champion/shared/fields'
import { z } from 'zod'
import { reviewCredit } from '../../money/deposits/review-credit.ts'
import { mentionIdsField } from '../../money/deposits/deposits.router.ts'
import { cashierProcedure } from '../../transport/trpc.ts'
import { approveDeposit, approveMatched } from './approve-deposit.ts'

const approval = z.object({ id: idField, amount: amountField })

const manualApproval = approval.extend({ transactionId: transactionIdField.optional() })

export const approvalProcedures = {
  review: cashierProcedure
    .input(manualApproval)
    .query(({ ctx, input }) => reviewCredit(ctx.deps, input)),
  approve: cashierProcedure
    .input(manualApproval.extend({ despite: mentionIdsField.optional() }))
    .mutation(async ({ ctx, input }) => {
      await approveDeposit(ctx.deps, ctx.admin, input)
    }),
  approveMatched: cashierProcedure
    .input(z.object({ approvals: z.array(approval) }))
    .mutation(({ ctx, input }) => approveMatched(ctx.deps, ctx.admin, input.approvals)),
}
