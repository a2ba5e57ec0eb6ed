import { idField, optionalName } from '@champion/shared/fields'
import { PROVINCES } from '@champion/shared/schooling'
import { z } from 'zod'
import { idInput } from '../../transport/inputs.ts'
import { ownerProcedure, freeProcedure, router, visitorProcedure } from '../../transport/trpc.ts'
import { readStandings } from './boards.ts'
import { chooseSchool, mergeSchools, searchSchools } from './schools.ts'

const provinceField = z.enum(PROVINCES, 'Choisissez une province dans la liste.')
const schoolSearch = z.object({
  province: provinceField.optional(),
  search: optionalName('Recherche', 80).default(''),
})

export const boardsRouter = router({
  list: visitorProcedure
    .input(z.object({ kind: z.enum(['school', 'province']) }))
    .query(({ ctx, input }) => readStandings(ctx.deps, ctx.actor, input.kind)),
  schools: freeProcedure
    .input(schoolSearch)
    .query(({ ctx, input }) => searchSchools(ctx.deps, input)),
  choose: freeProcedure
    .input(
      z.object({
        province: provinceField.nullable(),
        school: optionalName('École', 80).optional(),
      }),
    )
    .mutation(({ ctx, input }) => chooseSchool(ctx.deps, ctx.actor, input)),
})

export const schoolsAdminRouter = router({
  search: ownerProcedure
    .input(schoolSearch)
    .query(({ ctx, input }) => searchSchools(ctx.deps, input)),
  merge: ownerProcedure
    .input(idInput.extend({ intoId: idField }))
    .mutation(({ ctx, input }) => mergeSchools(ctx.deps, ctx.admin, input)),
})
