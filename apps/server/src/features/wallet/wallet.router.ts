import {
  amountField,
  cursorField,
  idField,
  phoneField,
  reasonField,
  transactionIdField,
} from '@champion/shared/fields'
import { OPERATORS } from '@champion/shared/phone'
import { z } from 'zod'
import { historyPage } from '../../ledger/history.ts'
import { queueViewInput } from '../../transport/inputs.ts'
import { adminProcedure, playerProcedure, router } from '../../transport/trpc.ts'
import { rejectDeposit } from './decide-deposit.ts'
import { declareDeposit, listOwnDeposits } from './declare-deposit.ts'
import { listDeposits } from './deposit-queue.ts'
import { reconcile } from './reconcile.ts'
import { readSmsLines } from './statement/read-statement.ts'
import { readSummary } from './wallet.service.ts'

const declaration = z.object({
  phone: phoneField,
  transactionId: transactionIdField,
  operator: z.enum(OPERATORS, 'Choisissez M-Pesa, Airtel Money ou Orange Money.').nullish(),
  amount: amountField.nullish(),
  wish: z
    .object({
      kind: z.enum(['item', 'contest']),
      id: idField,
      price: amountField,
      prize: amountField.optional(),
    })
    .optional(),
})

export const walletRouter = router({
  summary: playerProcedure.query(({ ctx }) => readSummary(ctx.deps, ctx.actor)),
  history: playerProcedure
    .input(z.object({ cursor: cursorField }).optional())
    .query(({ ctx, input }) => historyPage(ctx.deps, ctx.actor.userId, input?.cursor)),
  deposits: playerProcedure.query(({ ctx }) => listOwnDeposits(ctx.deps, ctx.actor)),
  declareDeposit: playerProcedure
    .input(declaration)
    .mutation(({ ctx, input }) => declareDeposit(ctx.deps, ctx.actor, input)),
})

export const depositAdminProcedures = {
  list: adminProcedure
    .input(queueViewInput)
    .query(({ ctx, input }) => listDeposits(ctx.deps, input.view)),
  reject: adminProcedure
    .input(z.object({ id: idField, reason: reasonField }))
    .mutation(({ ctx, input }) => rejectDeposit(ctx.deps, ctx.admin, input)),
  // A mutation only because pasted messages do not fit in a URL.
  reconcileSms: adminProcedure
    .input(z.object({ text: z.string().min(1, 'Collez au moins un SMS.').max(80_000) }))
    .mutation(async ({ ctx, input }) => {
      const { lines, unread } = readSmsLines(input.text)
      return { lineCount: lines.length, unread, matches: await reconcile(ctx.deps, lines) }
    }),
}
