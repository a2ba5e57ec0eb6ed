import { idField, instantField, nameField } from '@champion/shared/fields'
import { MAX_SET_QUESTIONS } from '@champion/shared/together'
import { z } from 'zod'
import { choiceField } from '../../games/engine/play.input.ts'
import { sourceInput } from '../../games/sets/source.ts'
import { askerOf, codeInput } from '../../games/together/codes.ts'
import { resultsOf } from '../../games/together/results.ts'
import { idInput } from '../../transport/inputs.ts'
import { freeProcedure, router, visitorProcedure } from '../../transport/trpc.ts'
import {
  createClassroom,
  joinClassroom,
  leaveClassroom,
  removeClassroom,
  renameClassroom,
  updatePupil,
} from './classrooms.ts'
import { giveHomework, handInHomework, readHomework, removeHomework } from './homework.ts'
import { listOwnClassrooms, readClassroom } from './read-classroom.ts'
import { createResultsLink, makeSetOfMissed, readWork, workInput } from './use-results.ts'

const className = nameField('Nom de la classe', 60)
const pupilName = nameField('Nom', 40)

export const classesRouter = router({
  mine: freeProcedure.query(({ ctx }) => listOwnClassrooms(ctx.deps, ctx.actor)),
  get: visitorProcedure
    .input(codeInput)
    .query(({ ctx, input }) => readClassroom(ctx.deps, askerOf(ctx), input.code)),
  create: freeProcedure
    .input(z.object({ requestId: idField, name: className }))
    .mutation(({ ctx, input }) => createClassroom(ctx.deps, askerOf(ctx), input.name)),
  rename: freeProcedure
    .input(idInput.extend({ name: className }))
    .mutation(({ ctx, input }) => renameClassroom(ctx.deps, ctx.actor, input)),
  remove: freeProcedure
    .input(idInput)
    .mutation(({ ctx, input }) => removeClassroom(ctx.deps, ctx.actor, input.id)),
  join: freeProcedure
    .input(codeInput.extend({ name: pupilName }))
    .mutation(({ ctx, input }) => joinClassroom(ctx.deps, askerOf(ctx), input)),
  leave: freeProcedure
    .input(codeInput)
    .mutation(({ ctx, input }) => leaveClassroom(ctx.deps, ctx.actor, input.code)),
  updatePupil: freeProcedure
    .input(idInput.extend({ name: pupilName.optional(), isRemoved: z.boolean().optional() }))
    .mutation(({ ctx, input }) => updatePupil(ctx.deps, ctx.actor, input)),
})

export const homeworkRouter = router({
  give: freeProcedure
    .input(
      sourceInput.extend({
        requestId: idField,
        classId: idField,
        paperId: idField.optional(),
        dueAt: instantField,
      }),
    )
    .mutation(({ ctx, input }) => giveHomework(ctx.deps, ctx.actor, input)),
  remove: freeProcedure
    .input(idInput)
    .mutation(({ ctx, input }) => removeHomework(ctx.deps, ctx.actor, input.id)),
  get: freeProcedure
    .input(idInput)
    .query(({ ctx, input }) => readHomework(ctx.deps, ctx.actor, input.id)),
  handIn: freeProcedure
    .input(
      idInput.extend({
        choices: z.array(choiceField.nullable()).max(MAX_SET_QUESTIONS),
        ageMs: z.number().default(0),
      }),
    )
    .mutation(({ ctx, input }) => handInHomework(ctx.deps, ctx.actor, input)),
})

export const resultsRouter = router({
  get: freeProcedure
    .input(workInput)
    .query(async ({ ctx, input }) => resultsOf(await readWork(ctx.deps, ctx.actor.userId, input))),
  setOfMissed: freeProcedure
    .input(workInput)
    .mutation(({ ctx, input }) => makeSetOfMissed(ctx.deps, ctx.actor, input)),
  exportLink: freeProcedure
    .input(workInput)
    .mutation(({ ctx, input }) => createResultsLink(ctx.deps, ctx.actor, input)),
})
