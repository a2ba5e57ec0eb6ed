import { idField, nameField } from '@champion/shared/fields'
import { MAX_SET_QUESTIONS } from '@champion/shared/together'
import { z } from 'zod'
import { writtenInput } from '../../bank/questions/written.input.ts'
import { idInput } from '../../transport/inputs.ts'
import { freeProcedure, router, visitorProcedure } from '../../transport/trpc.ts'
import { askerOf, codeInput } from '../together/codes.ts'
import {
  copySet,
  createSet,
  findOwnSet,
  findSharedSet,
  listSets,
  MAX_TITLE,
  openSet,
  removeSet,
  shareSet,
  updateSet,
} from './sets.ts'

const SIZE_HINT = `Un questionnaire compte de 1 à ${MAX_SET_QUESTIONS} questions.`

const form = z.object({
  title: nameField('Titre', MAX_TITLE),
  questions: z.array(writtenInput).min(1, SIZE_HINT).max(MAX_SET_QUESTIONS, SIZE_HINT),
})

const writing = freeProcedure.meta({ takesLongInput: true })

export const setsRouter = router({
  list: freeProcedure.query(({ ctx }) => listSets(ctx.deps, ctx.actor)),
  get: freeProcedure
    .input(idInput)
    .query(async ({ ctx: { deps, actor }, input }) =>
      openSet(deps, actor, await findOwnSet(deps, actor, input.id)),
    ),
  shared: visitorProcedure
    .input(codeInput)
    .query(async ({ ctx, input }) =>
      openSet(ctx.deps, ctx.actor, await findSharedSet(ctx.deps, askerOf(ctx), input.code)),
    ),
  create: writing
    .input(form.extend({ requestId: idField }))
    .mutation(({ ctx, input }) => createSet(ctx.deps, ctx.actor, input)),
  update: writing
    .input(form.extend({ id: idField, version: z.int().min(1).max(1e9) }))
    .mutation(({ ctx, input }) => updateSet(ctx.deps, ctx.actor, input)),
  share: freeProcedure
    .input(idInput.extend({ isShared: z.boolean() }))
    .mutation(({ ctx, input }) => shareSet(ctx.deps, askerOf(ctx), input)),
  copy: freeProcedure.input(z.union([idInput, codeInput])).mutation(async ({ ctx, input }) => {
    const set = await ('id' in input
      ? findOwnSet(ctx.deps, ctx.actor, input.id)
      : findSharedSet(ctx.deps, askerOf(ctx), input.code))
    return copySet(ctx.deps, ctx.actor, set)
  }),
  remove: freeProcedure
    .input(idInput)
    .mutation(({ ctx, input }) => removeSet(ctx.deps, ctx.actor, input.id)),
})
