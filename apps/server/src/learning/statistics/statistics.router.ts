import { playerProcedure, router } from '../../transport/trpc.ts'
import { readStatistics } from './statistics.service.ts'

export const statisticsRouter = router({
  mine: playerProcedure.query(({ ctx }) => readStatistics(ctx.deps, ctx.actor)),
})
