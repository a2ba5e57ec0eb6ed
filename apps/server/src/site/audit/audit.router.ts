import { cursorField, optionalText } from '@champion/shared/fields'
import { z } from 'zod'
import { ownerProcedure, router } from '../../transport/trpc.ts'
import { searchAudit } from './audit.service.ts'

export const auditAdminRouter = router({
  search: ownerProcedure
    .input(z.object({ search: optionalText('Recherche', 100).optional(), cursor: cursorField }))
    .query(({ ctx, input }) => searchAudit(ctx.deps, input)),
})
