import { requiredText } from '@champion/shared/fields'
import { z } from 'zod'
import { NamedKind } from '../../platform/database/generated/enums.ts'
import { idInput } from '../../transport/inputs.ts'
import { ownerProcedure, freeProcedure, router } from '../../transport/trpc.ts'
import { listReportedNames, reportName, settleName } from './reported-names.ts'

const subject = idInput.extend({ kind: z.enum(NamedKind) })

export const namesRouter = router({
  report: freeProcedure
    .input(subject)
    .mutation(({ ctx, input }) => reportName(ctx.deps, ctx.actor, input)),
})

export const namesAdminRouter = router({
  list: ownerProcedure.query(({ ctx }) => listReportedNames(ctx.deps)),
  settle: ownerProcedure
    .input(subject.extend({ name: requiredText('Nom', 200), remove: z.boolean() }))
    .mutation(({ ctx, input }) => settleName(ctx.deps, ctx.admin, input)),
})
