import { amountField, idField, transactionIdField } from '@champion/shared/fields'
import { z } from 'zod'
import { adminProcedure } from '../../transport/trpc.ts'
import { mentionIdsField } from '../wallet/wallet.router.ts'
import { approveDeposit, approveMatched } from './approve-deposit.ts'

const approval = z.object({ id: idField, amount: amountField })

export const approvalProcedures = {
  approve: adminProcedure
    .input(
      approval.extend({
        transactionId: transactionIdField.optional(),
        despite: mentionIdsField.optional(),
      }),
    )
    .mutation(async ({ ctx, input }) => {
      await approveDeposit(ctx.deps, ctx.admin, input)
    }),
  approveMatched: adminProcedure
    .input(z.object({ approvals: z.array(approval) }))
    .mutation(({ ctx, input }) => approveMatched(ctx.deps, ctx.admin, input.approvals)),
}
