import { idField, requiredText } from '@champion/shared/fields'
import { PACK_SIZE } from '@champion/shared/practice'
import { z } from 'zod'
import { choiceField, positionField } from '../../games/engine/play.input.ts'
import { freeProcedure, publicProcedure, router, visitorProcedure } from '../../transport/trpc.ts'
import { readChanges } from './copy-changes.ts'
import { answerDailyChallenge, readDailyChallenge, readDailyProgress } from './daily-challenge.ts'
import { readFirstSeries } from './first-series.ts'
import { countDue, readDueQuestions, readPack } from './packs.ts'
import { recordAnswers } from './record-answers.ts'
import { suggestSubjects } from './suggestions.ts'

const sentAnswer = z.object({
  id: idField,
  questionId: idField,
  answer: z.string().max(400),
  wasRight: z.boolean().optional(),
  ageMs: z.number(),
})

/** `<id>.<version>`, which keeps the address of a whole pack's query short. */
const heldCopy = z
  .string()
  .max(60)
  .transform((text) => ({ id: text.slice(0, 36), version: text.slice(37) }))
  .pipe(z.object({ id: idField, version: z.string() }))

const challengeAnswer = z.object({
  day: z.iso.date(),
  position: positionField,
  choice: choiceField,
  seen: z.object({ question: z.string().max(1000), answer: z.string().max(400) }).optional(),
})

export const practiceRouter = router({
  subjects: visitorProcedure.query(({ ctx }) => suggestSubjects(ctx.deps, ctx.actor)),
  firstSeries: publicProcedure
    .input(z.object({ category: requiredText('Matière', 80).optional() }).optional())
    .query(({ ctx, input }) => readFirstSeries(ctx.deps, input?.category)),
  today: freeProcedure.query(async ({ ctx }) => ({
    ...(await readDailyProgress(ctx.deps, ctx.actor)),
    due: await countDue(ctx.deps, ctx.actor),
  })),
  pack: freeProcedure
    .input(
      z.object({
        category: requiredText('Matière', 80),
        size: z.int().min(1).max(PACK_SIZE).default(PACK_SIZE),
      }),
    )
    .query(({ ctx, input }) => readPack(ctx.deps, ctx.actor, input.category, input.size)),
  changes: freeProcedure
    .input(
      z.object({
        held: z.array(heldCopy).max(PACK_SIZE).default([]),
        category: requiredText('Matière', 80).optional(),
      }),
    )
    .query(({ ctx, input }) => readChanges(ctx.deps, ctx.actor, input)),
  due: freeProcedure.query(({ ctx }) => readDueQuestions(ctx.deps, ctx.actor)),
  record: freeProcedure
    .input(z.object({ answers: z.array(sentAnswer).max(100) }))
    .mutation(({ ctx, input }) => recordAnswers(ctx.deps, ctx.actor, input.answers)),
  challenge: visitorProcedure.query(({ ctx }) => readDailyChallenge(ctx.deps, ctx.actor)),
  answerChallenge: freeProcedure
    .input(challengeAnswer)
    .mutation(({ ctx, input }) => answerDailyChallenge(ctx.deps, ctx.actor, input)),
})
