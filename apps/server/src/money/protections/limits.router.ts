import { amountField } from '@champion/shared/fields'
import { z } from 'zod'
import { playerProcedure, router } from '../../transport/trpc.ts'
import { excludeSelf, readLimits, setSpendingLimit } from './limits.service.ts'

export const limitsRouter = router({
  get: playerProcedure.query(({ ctx }) => readLimits(ctx.deps, ctx.actor)),
  setSpendingLimit: playerProcedure
    .input(z.object({ limit: amountField.nullable() }))
    .mutation(({ ctx, input }) => setSpendingLimit(ctx.deps, ctx.actor, input.limit)),
  excludeSelf: playerProcedure
    .input(z.object({ days: z.int().min(1).max(365) }))
    .mutation(({ ctx, input }) => excludeSelf(ctx.deps, ctx.actor, input.days)),
})
