import { idField, requiredText } from '@champion/shared/fields'
import { z } from 'zod'
import { idInput, queueViewInput } from '../../transport/inputs.ts'
import { ownerProcedure, playerProcedure, router } from '../../transport/trpc.ts'
import { positionField } from '../engine/play.input.ts'
import { listReports, reportQuestion } from './reports.service.ts'
import { settleReport } from './settle-report.ts'

export const reportsRouter = router({
  send: playerProcedure
    .input(
      z.object({
        playId: idField,
        position: positionField,
        comment: requiredText('Commentaire', 500),
      }),
    )
    .mutation(({ ctx, input }) => reportQuestion(ctx.deps, ctx.actor, input)),
})

export const reportsAdminRouter = router({
  list: ownerProcedure
    .input(queueViewInput)
    .query(({ ctx, input }) => listReports(ctx.deps, input.view)),
  settle: ownerProcedure
    .input(
      idInput.extend({
        decision: z.enum(['dismiss', 'uphold', 'acceptChoice']),
        retire: z.boolean().optional(),
      }),
    )
    .mutation(({ ctx, input }) => settleReport(ctx.deps, ctx.admin, input)),
})
