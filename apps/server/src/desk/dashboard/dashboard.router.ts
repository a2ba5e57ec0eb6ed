import { z } from 'zod'
import { adminProcedure, router } from '../../transport/trpc.ts'
import { readAudience } from './audience.ts'
import { readDashboard, readWarnings, readWorkload } from './dashboard.service.ts'
import { listFailedMessages, resolveFailedMessage } from './failed-messages.ts'

export const dashboardAdminRouter = router({
  figures: adminProcedure.query(({ ctx }) => readDashboard(ctx.deps)),
  audience: adminProcedure.query(({ ctx }) => readAudience(ctx.deps)),
  workload: adminProcedure.query(async ({ ctx }) => ({
    ...(await readWorkload(ctx.deps)),
    now: ctx.deps.clock.now(),
  })),
  warnings: adminProcedure.query(({ ctx }) => readWarnings(ctx.deps)),
})

export const outboxAdminRouter = router({
  failed: adminProcedure.query(({ ctx }) => listFailedMessages(ctx.deps)),
  resolve: adminProcedure
    .input(z.object({ id: z.string().regex(/^\d{1,15}$/), resend: z.boolean() }))
    .mutation(({ ctx, input }) => resolveFailedMessage(ctx.deps, ctx.admin, input)),
})
