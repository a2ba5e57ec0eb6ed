import { idField } from '@champion/shared/fields'
import { z } from 'zod'
import { playerProcedure, router, timedProcedure } from '../../transport/trpc.ts'
import { answerInput } from '../engine/play.input.ts'
import { reviewPlay } from '../engine/review.ts'
import { quizMode } from './quiz.mode.ts'
import { answerPrizeQuestion, currentQuestion, readQuizStatus } from './quiz.service.ts'
import { startPlay } from './start-play.ts'

export const quizRouter = router({
  status: playerProcedure.query(({ ctx }) => readQuizStatus(ctx.deps, ctx.actor)),
  start: timedProcedure
    .input(
      z.object({
        requestId: idField,
        expectedFee: z.int().min(0).optional(),
        expectedReward: z.int().min(0).optional(),
        skipTrial: z.boolean().optional(),
      }),
    )
    .mutation(({ ctx, input }) =>
      startPlay(ctx.deps, ctx.actor, input, ctx.timing, ctx.isOverloaded()),
    ),
  current: timedProcedure.query(({ ctx }) => currentQuestion(ctx.deps, ctx.actor, ctx.timing)),
  answer: timedProcedure
    .input(answerInput(quizMode))
    .mutation(({ ctx, input }) => answerPrizeQuestion(ctx.deps, ctx.actor, input, ctx.timing)),
  review: playerProcedure
    .input(z.object({ playId: idField }))
    .query(({ ctx, input }) => reviewPlay(ctx.deps, ctx.actor, quizMode, input.playId)),
})
