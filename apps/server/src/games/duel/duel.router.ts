import { idField, requiredText } from '@champion/shared/fields'
import { z } from 'zod'
import {
  freeProcedure,
  router,
  timedFreeProcedure,
  visitorProcedure,
} from '../../transport/trpc.ts'
import { answerInput } from '../engine/play.input.ts'
import { askerOf, codeField, codeInput } from '../together/codes.ts'
import { createDuel } from './create-duel.ts'
import { listOwnDuels, readDuelBoard } from './duel-board.ts'
import { duelMode } from './duel.mode.ts'
import { answerDuelQuestion, startDuel } from './play-duel.ts'

export const duelRouter = router({
  create: freeProcedure
    .input(
      z.object({
        requestId: idField,
        category: requiredText('Matière', 80).optional(),
        rematchOf: codeField.optional(),
        rivalId: idField.optional(),
      }),
    )
    .mutation(({ ctx, input }) => createDuel(ctx.deps, askerOf(ctx), input)),
  start: timedFreeProcedure
    .input(codeInput)
    .mutation(({ ctx, input }) => startDuel(ctx.deps, askerOf(ctx), input.code, ctx.timing)),
  answer: timedFreeProcedure
    .input(answerInput(duelMode))
    .mutation(({ ctx, input }) => answerDuelQuestion(ctx.deps, ctx.actor, input, ctx.timing)),
  board: visitorProcedure
    .input(codeInput)
    .query(({ ctx, input }) => readDuelBoard(ctx.deps, askerOf(ctx), input.code)),
  mine: freeProcedure.query(({ ctx }) => listOwnDuels(ctx.deps, ctx.actor)),
})
