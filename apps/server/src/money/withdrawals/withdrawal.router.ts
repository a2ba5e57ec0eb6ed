import {
  amountField,
  idField,
  phoneField,
  reasonField,
  referenceField,
  securityCodeField,
} from '@champion/shared/fields'
import { z } from 'zod'
import { idInput, queueViewInput } from '../../transport/inputs.ts'
import { cashierProcedure, playerProcedure, router } from '../../transport/trpc.ts'
import { findReferenceUse } from './reference-use.ts'
import { listOwnWithdrawals, readHold, requestWithdrawal } from './request-withdrawal.ts'
import {
  cancelWithdrawal,
  claimWithdrawal,
  holderOf,
  markWithdrawalPaid,
  rejectWithdrawal,
  releaseWithdrawal,
} from './settle-withdrawal.ts'
import { listWithdrawals } from './withdrawal-queue.ts'

const request = z.object({
  requestId: idField,
  amount: amountField,
  phone: phoneField,
  securityCode: securityCodeField,
  isClosing: z.boolean().optional(),
})

export const withdrawalRouter = router({
  list: playerProcedure.query(({ ctx }) => listOwnWithdrawals(ctx.deps, ctx.actor)),
  heldUntil: playerProcedure.query(({ ctx }) => readHold(ctx.deps, ctx.actor)),
  request: playerProcedure
    .input(request)
    .mutation(({ ctx, input }) => requestWithdrawal(ctx.deps, ctx.actor, input)),
  cancel: playerProcedure
    .input(idInput)
    .mutation(({ ctx, input }) => cancelWithdrawal(ctx.deps, ctx.actor, input.id)),
})

export const withdrawalAdminProcedures = {
  list: cashierProcedure.input(queueViewInput).query(async ({ ctx, input }) => {
    const withdrawals = await listWithdrawals(ctx.deps, input.view)
    return withdrawals.map((withdrawal) => ({
      ...withdrawal,
      holder: holderOf(withdrawal),
      isMine: withdrawal.adminKey === ctx.admin.key,
    }))
  }),
  claim: cashierProcedure
    .input(idInput)
    .mutation(({ ctx, input }) => claimWithdrawal(ctx.deps, ctx.admin, input.id)),
  release: cashierProcedure
    .input(idInput.extend({ holder: z.int().optional() }))
    .mutation(({ ctx, input }) => releaseWithdrawal(ctx.deps, ctx.admin, input.id, input.holder)),
  referenceUse: cashierProcedure
    .input(idInput.extend({ reference: referenceField }))
    .query(({ ctx, input }) => findReferenceUse(ctx.deps, input.reference, input.id)),
  markPaid: cashierProcedure
    .input(idInput.extend({ reference: referenceField }))
    .mutation(({ ctx, input }) => markWithdrawalPaid(ctx.deps, ctx.admin, input)),
  reject: cashierProcedure
    .input(idInput.extend({ reason: reasonField }))
    .mutation(({ ctx, input }) => rejectWithdrawal(ctx.deps, ctx.admin, input)),
}
