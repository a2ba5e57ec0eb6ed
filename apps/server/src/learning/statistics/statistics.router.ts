import { freeProcedure, router } from '../../transport/trpc.ts'
import { readStatistics } from './statistics.service.ts'

export const statisticsRouter = router({
  mine: freeProcedure.query(({ ctx }) => readStatistics(ctx.deps, ctx.actor)),
})
