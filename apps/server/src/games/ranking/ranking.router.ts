import { z } from 'zod'
import { router, visitorProcedure } from '../../transport/trpc.ts'
import { readRanking } from './ranking.service.ts'

export const rankingRouter = router({
  list: visitorProcedure
    .input(z.object({ period: z.enum(['week', 'all']).default('week') }).prefault({}))
    .query(({ ctx, input }) => readRanking(ctx.deps, ctx.actor, input.period)),
})
