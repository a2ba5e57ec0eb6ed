import { idField } from '@champion/shared/fields'
import { z } from 'zod'
import { cashierProcedure, ownerProcedure, router } from '../../transport/trpc.ts'
import { explainPending, listMessages } from './message-list.ts'
import { readPhoneStatus } from './phone-status.ts'

/** A message gives the account's balance, with which its reader could forge the next. */
export const smsAdminRouter = router({
  status: ownerProcedure.query(({ ctx }) => readPhoneStatus(ctx.deps)),
  messages: ownerProcedure
    .input(z.object({ cursor: idField.nullish() }))
    .query(({ ctx, input }) => listMessages(ctx.deps, input.cursor)),
})

export const smsDepositProcedures = {
  receipts: cashierProcedure.query(({ ctx }) => explainPending(ctx.deps)),
}
