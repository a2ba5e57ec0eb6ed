import { amountField, idField, phoneField } from '@champion/shared/fields'
import { z } from 'zod'
import { inTransaction } from '../../platform/deps.ts'
import { idInput } from '../../transport/inputs.ts'
import { cashierProcedure, ownerProcedure, playerProcedure, router } from '../../transport/trpc.ts'
import { operatorField, wishField } from '../deposits/deposits.router.ts'
import { bookFloatMove } from './float.ts'
import { listTransfers, readProviderStatus } from './provider-status.ts'
import { requestDeposit } from './request-deposit.ts'
import { sendPayout } from './send-payout.ts'

export const requestDepositProcedure = playerProcedure
  .input(
    z.object({
      requestId: idField,
      phone: phoneField,
      amount: amountField,
      operator: operatorField.nullish(),
      wish: wishField,
    }),
  )
  .mutation(({ ctx, input }) => requestDeposit(ctx.deps, ctx.actor, input))

export const sendPayoutProcedure = cashierProcedure
  .input(idInput)
  .mutation(({ ctx, input }) => sendPayout(ctx.deps, ctx.admin, input.id))

export const pawapayAdminRouter = router({
  status: ownerProcedure.query(({ ctx }) => readProviderStatus(ctx.deps)),
  transfers: ownerProcedure.query(({ ctx }) => listTransfers(ctx.deps)),
  recordMove: ownerProcedure
    .input(
      z.object({
        requestId: idField,
        kind: z.enum(['funding', 'settlement', 'fee', 'feeRefund']),
        amount: amountField,
      }),
    )
    .mutation(({ ctx, input }) =>
      inTransaction(ctx.deps, (scope) => bookFloatMove(scope, ctx.admin, input)),
    ),
})
