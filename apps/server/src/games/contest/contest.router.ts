import { amountField, idField } from '@champion/shared/fields'
import { settingsSchema } from '@champion/shared/settings'
import { z } from 'zod'
import { idInput } from '../../transport/inputs.ts'
import {
  adminProcedure,
  playerProcedure,
  router,
  timedProcedure,
  visitorProcedure,
} from '../../transport/trpc.ts'
import { answerInput } from '../engine/play.input.ts'
import { reviewPlay } from '../engine/review.ts'
import { readBoard } from './contest-board.ts'
import { cancelContest, createSpecialContest, listDeskContests } from './contest-desk.ts'
import { contestMode } from './contest.mode.ts'
import { enterContest } from './enter-contest.ts'
import { answerContestQuestion, startAttempt } from './play-contest.ts'

const contestInput = z.object({ contestId: idField })
const feeField = z.literal([0, '0']).transform(Number).or(amountField)
const instant = z.iso
  .datetime({ offset: true, error: 'Entrez une date et une heure valides.' })
  .transform((text) => new Date(text))

export const contestRouter = router({
  board: visitorProcedure.meta({ isHot: true }).query(({ ctx }) => readBoard(ctx.deps, ctx.actor)),
  enter: playerProcedure
    .input(
      contestInput.extend({
        expectedFee: feeField.optional(),
        expectedPrize: amountField.optional(),
      }),
    )
    .mutation(({ ctx, input }) => enterContest(ctx.deps, ctx.actor, input)),
  // Never shed under load: entrants have paid, their number is bounded, and this also resumes.
  start: timedProcedure
    .input(contestInput)
    .mutation(({ ctx, input }) => startAttempt(ctx.deps, ctx.actor, input.contestId, ctx.timing)),
  answer: timedProcedure
    .input(answerInput(contestMode))
    .mutation(({ ctx, input }) => answerContestQuestion(ctx.deps, ctx.actor, input, ctx.timing)),
  review: playerProcedure
    .input(z.object({ playId: idField }))
    .query(({ ctx, input }) => reviewPlay(ctx.deps, ctx.actor, contestMode, input.playId)),
})

export const contestAdminRouter = router({
  list: adminProcedure.query(({ ctx }) => listDeskContests(ctx.deps)),
  create: adminProcedure
    .input(
      z.object({
        requestId: idField.optional(),
        startsAt: instant,
        endsAt: instant,
        fee: feeField.optional(),
        prize: amountField.optional(),
        seats: settingsSchema.shape.contestSeats.optional(),
      }),
    )
    .mutation(({ ctx, input }) => createSpecialContest(ctx.deps, ctx.admin, input)),
  cancel: adminProcedure
    .input(idInput)
    .mutation(({ ctx, input }) => cancelContest(ctx.deps, ctx.admin, input.id)),
})
