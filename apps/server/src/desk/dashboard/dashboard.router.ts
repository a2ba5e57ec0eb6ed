import { z } from 'zod'
import { readCapLeft } from '../../money/protections/daily-cap.ts'
import { editorProcedure, ownerProcedure, router, teamProcedure } from '../../transport/trpc.ts'
import { readAudience } from './audience.ts'
import { readChecklist } from './checklist.ts'
import { readDashboard, readWarnings, readWorkload } from './dashboard.service.ts'
import { listFailedMessages, resolveFailedMessage } from './failed-messages.ts'

export const dashboardAdminRouter = router({
  figures: ownerProcedure.query(({ ctx }) => readDashboard(ctx.deps)),
  audience: ownerProcedure.query(({ ctx }) => readAudience(ctx.deps)),
  workload: teamProcedure.query(async ({ ctx }) => ({
    ...(await readWorkload(ctx.deps)),
    now: ctx.deps.clock.now(),
    role: ctx.admin.role,
    capLeft: await readCapLeft(ctx.deps, ctx.admin),
  })),
  checklist: ownerProcedure.query(({ ctx }) => readChecklist(ctx.deps)),
  warnings: editorProcedure.query(({ ctx }) => readWarnings(ctx.deps)),
})

export const outboxAdminRouter = router({
  failed: ownerProcedure.query(({ ctx }) => listFailedMessages(ctx.deps)),
  resolve: ownerProcedure
    .input(z.object({ id: z.string().regex(/^\d{1,15}$/), resend: z.boolean() }))
    .mutation(({ ctx, input }) => resolveFailedMessage(ctx.deps, ctx.admin, input)),
})
