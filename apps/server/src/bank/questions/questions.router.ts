import { cursorField, idField, optionalText, requiredText } from '@champion/shared/fields'
import { POOLS } from '@champion/shared/play'
import { z } from 'zod'
import { inTransaction } from '../../platform/deps.ts'
import { idInput } from '../../transport/inputs.ts'
import { editorProcedure, router } from '../../transport/trpc.ts'
import { moveStarterToPractice, retireQuestion, saveQuestion } from './edit-questions.ts'
import { searchQuestions } from './search-questions.ts'
import { writtenInput } from './written.input.ts'

const search = z.object({
  search: optionalText('Recherche', 100).optional(),
  pool: z.enum(POOLS).optional(),
  show: z.enum(['active', 'suspect', 'retired']).optional(),
  cursor: cursorField,
})

const form = writtenInput.extend({
  id: idField.optional(),
  category: requiredText('Matière', 80),
  pool: z.enum(POOLS),
})

export const questionsAdminRouter = router({
  search: editorProcedure.input(search).query(({ ctx, input }) => searchQuestions(ctx.deps, input)),
  save: editorProcedure
    .input(form)
    .mutation(({ ctx, input }) => saveQuestion(ctx.deps, ctx.admin, input)),
  setRetired: editorProcedure
    .input(idInput.extend({ isRetired: z.boolean() }))
    .mutation(({ ctx, input }) =>
      inTransaction(ctx.deps, (scope) =>
        retireQuestion(scope, ctx.admin, input.id, input.isRetired),
      ),
    ),
  moveStarterToPractice: editorProcedure.mutation(({ ctx }) =>
    moveStarterToPractice(ctx.deps, ctx.admin),
  ),
})
