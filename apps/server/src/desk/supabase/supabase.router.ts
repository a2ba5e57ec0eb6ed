import { francsOrZeroField, idField, optionalText, reasonField } from '@champion/shared/fields'
import { z } from 'zod'
import { idInput } from '../../transport/inputs.ts'
import { ownerProcedure, router } from '../../transport/trpc.ts'
import { decideHold, decideHolds, HELD_AT_ONCE, listHeld } from './held-balances.ts'
import { listWaitingWithdrawals, settleWaitingWithdrawal } from './waiting-withdrawals.ts'

const ids = z.array(idField).min(1, 'Cochez au moins un solde.').max(HELD_AT_ONCE)

export const oldSiteAdminRouter = router({
  held: ownerProcedure
    .input(z.object({ search: optionalText('Recherche', 100).default('') }).prefault({}))
    .query(({ ctx, input }) => listHeld(ctx.deps, input.search)),
  accept: ownerProcedure.input(z.object({ ids })).mutation(({ ctx, input }) =>
    decideHolds(
      ctx.deps,
      ctx.admin,
      input.ids.map((id) => ({ id })),
    ),
  ),
  refuse: ownerProcedure
    .input(z.object({ ids, reason: reasonField }))
    .mutation(({ ctx, input: { ids: refused, reason } }) =>
      decideHolds(
        ctx.deps,
        ctx.admin,
        refused.map((id) => ({ id, amount: 0, reason })),
      ),
    ),
  correct: ownerProcedure
    .input(idInput.extend({ amount: francsOrZeroField, reason: reasonField }))
    .mutation(({ ctx, input }) => decideHold(ctx.deps, ctx.admin, input)),
  withdrawals: ownerProcedure.query(({ ctx }) => listWaitingWithdrawals(ctx.deps)),
  settleWithdrawal: ownerProcedure
    .input(idInput.extend({ open: z.boolean() }))
    .mutation(({ ctx, input }) => settleWaitingWithdrawal(ctx.deps, ctx.admin, input)),
})
