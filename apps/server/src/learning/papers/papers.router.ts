import { idField, requiredText } from '@champion/shared/fields'
import { MAX_PAPER_QUESTIONS, PAPER_KINDS } from '@champion/shared/papers'
import { SCHOOL_OPTIONS } from '@champion/shared/schooling'
import { z } from 'zod'
import { editable } from '../../bank/questions/search-questions.ts'
import { writtenInput } from '../../bank/questions/written.input.ts'
import { choiceField } from '../../games/engine/play.input.ts'
import { idInput } from '../../transport/inputs.ts'
import { editorProcedure, freeProcedure, router, visitorProcedure } from '../../transport/trpc.ts'
import { readSheet, startPaper, submitPaper } from './attempts.ts'
import {
  addQuestion,
  createPaper,
  listDeskPapers,
  listQuestionRows,
  placeQuestion,
  updatePaper,
} from './edit-papers.ts'
import { chooseExam, readExamPlan } from './exam-plan.ts'
import { flagQuestion, listFlaggedQuestions, settleFlags } from './flags.ts'
import { listPapers } from './list-papers.ts'
import { readChapterSeries } from './practise-chapter.ts'

const MINUTES_HINT = 'Durée : entrez de 5 à 300 minutes.'
const option = z.enum(SCHOOL_OPTIONS, 'Choisissez une option dans la liste.').nullable()
const attemptInput = z.object({ attemptId: idField })

export const papersRouter = router({
  list: visitorProcedure.query(({ ctx }) => listPapers(ctx.deps, ctx.actor)),
  start: freeProcedure
    .input(z.object({ requestId: idField, paperId: idField, isGuided: z.boolean().default(false) }))
    .mutation(({ ctx, input }) => startPaper(ctx.deps, ctx.actor, input)),
  sheet: freeProcedure
    .input(attemptInput)
    .query(({ ctx, input }) => readSheet(ctx.deps, ctx.actor, input.attemptId)),
  submit: freeProcedure
    .input(
      attemptInput.extend({
        choices: z.array(choiceField.nullable()).max(2 * MAX_PAPER_QUESTIONS),
        spentMs: z.number().optional(),
        ageMs: z.number().default(0),
      }),
    )
    .mutation(({ ctx, input }) => submitPaper(ctx.deps, ctx.actor, input)),
  flag: freeProcedure
    .input(
      attemptInput.extend({ position: z.int().min(1), comment: requiredText('Commentaire', 500) }),
    )
    .mutation(({ ctx, input }) => flagQuestion(ctx.deps, ctx.actor, input)),
  chapter: freeProcedure
    .input(
      z.object({ category: requiredText('Matière', 80), chapter: requiredText('Chapitre', 80) }),
    )
    .query(({ ctx, input }) => readChapterSeries(ctx.deps, ctx.actor, input)),
  plan: freeProcedure.query(({ ctx }) => readExamPlan(ctx.deps, ctx.actor)),
  chooseExam: freeProcedure
    .input(z.object({ option, examDay: z.iso.date('Cette date n’existe pas.').nullable() }))
    .mutation(({ ctx, input }) => chooseExam(ctx.deps, ctx.actor, input)),
})

const details = z.object({
  title: requiredText('Titre', 80),
  kind: z.enum(PAPER_KINDS),
  option: option.default(null),
  minutes: z.int(MINUTES_HINT).min(5, MINUTES_HINT).max(300, MINUTES_HINT),
  offersNone: z.boolean().default(false),
  isFree: z.boolean().default(true),
})

export const papersAdminRouter = router({
  list: editorProcedure.query(({ ctx }) => listDeskPapers(ctx.deps)),
  questions: editorProcedure
    .input(idInput)
    .query(async ({ ctx, input }) =>
      (await listQuestionRows(ctx.deps, input.id)).map((row) => ({ id: row.id, ...editable(row) })),
    ),
  create: editorProcedure
    .input(details)
    .mutation(({ ctx, input }) => createPaper(ctx.deps, ctx.admin, input)),
  update: editorProcedure
    .input(details.extend({ id: idField }))
    .mutation(({ ctx, input }) => updatePaper(ctx.deps, ctx.admin, input)),
  setPublished: editorProcedure
    .input(idInput.extend({ isPublished: z.boolean() }))
    .mutation(({ ctx, input }) => updatePaper(ctx.deps, ctx.admin, input)),
  addQuestion: editorProcedure
    .input(writtenInput.extend({ id: idField, category: requiredText('Matière', 80) }))
    .mutation(({ ctx, input }) => addQuestion(ctx.deps, ctx.admin, input)),
  placeQuestion: editorProcedure
    .input(idInput.extend({ questionId: idField, position: z.int().min(0).max(1000).nullable() }))
    .mutation(({ ctx, input }) => placeQuestion(ctx.deps, ctx.admin, input)),
  flagged: editorProcedure.query(({ ctx }) => listFlaggedQuestions(ctx.deps)),
  settleFlags: editorProcedure
    .input(idInput.extend({ wasFaulty: z.boolean() }))
    .mutation(({ ctx, input }) => settleFlags(ctx.deps, ctx.admin, input)),
})
