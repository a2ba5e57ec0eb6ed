import { z } from 'zod'
import { playerProcedure, router } from '../../transport/trpc.ts'
import { depositProcedures } from '../deposits/deposits.router.ts'
import { requestDepositProcedure } from '../pawapay/pawapay.router.ts'
import { historyCursorField, historyPage } from './history.ts'
import { readSummary } from './wallet.service.ts'

export const walletRouter = router({
  summary: playerProcedure.query(({ ctx }) => readSummary(ctx.deps, ctx.actor)),
  history: playerProcedure
    .input(z.object({ cursor: historyCursorField }).optional())
    .query(({ ctx, input }) => historyPage(ctx.deps, ctx.actor.userId, input?.cursor)),
  ...depositProcedures,
  requestDeposit: requestDepositProcedure,
})
