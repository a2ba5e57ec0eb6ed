import { idField, requiredText } from '@champion/shared/fields'
import { z } from 'zod'
import { playerProcedure, router } from '../../transport/trpc.ts'
import { choiceField, positionField } from '../play/play.input.ts'
import { answerDailyChallenge, readDailyChallenge, readDailyProgress } from './daily-challenge.ts'
import { countDue, listSubjects, PACK_SIZE, readDueQuestions, readPack } from './packs.ts'
import { recordAnswers } from './record-answers.ts'

const sentAnswer = z.object({
  id: idField,
  questionId: idField,
  answer: z.string().max(400),
  ageMs: z.number(),
})

export const practiceRouter = router({
  subjects: playerProcedure.query(({ ctx }) => listSubjects(ctx.deps)),
  today: playerProcedure.query(async ({ ctx }) => ({
    ...(await readDailyProgress(ctx.deps, ctx.actor)),
    due: await countDue(ctx.deps, ctx.actor),
  })),
  pack: playerProcedure
    .input(
      z.object({
        category: requiredText('Matière', 80),
        size: z.int().min(1).max(PACK_SIZE).default(PACK_SIZE),
      }),
    )
    .query(({ ctx, input }) => readPack(ctx.deps, ctx.actor, input.category, input.size)),
  due: playerProcedure.query(({ ctx }) => readDueQuestions(ctx.deps, ctx.actor)),
  record: playerProcedure
    .input(z.object({ answers: z.array(sentAnswer).max(100) }))
    .mutation(({ ctx, input }) => recordAnswers(ctx.deps, ctx.actor, input.answers)),
  challenge: playerProcedure.query(({ ctx }) => readDailyChallenge(ctx.deps, ctx.actor)),
  answerChallenge: playerProcedure
    .input(z.object({ day: z.iso.date(), position: positionField, choice: choiceField }))
    .mutation(({ ctx, input }) => answerDailyChallenge(ctx.deps, ctx.actor, input)),
})
