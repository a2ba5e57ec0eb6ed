import {
  amountField,
  francsOrZeroField,
  idField,
  instantField,
  potField,
} from '@champion/shared/fields'
import { settingsSchema } from '@champion/shared/settings'
import { z } from 'zod'
import { idInput } from '../../transport/inputs.ts'
import {
  ownerProcedure,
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

export const contestRouter = router({
  board: visitorProcedure.meta({ isHot: true }).query(({ ctx }) => readBoard(ctx.deps, ctx.actor)),
  enter: playerProcedure
    .input(
      contestInput.extend({
        expectedFee: francsOrZeroField.optional(),
        expectedPrize: amountField.optional(),
        expectedPot: potField.optional(),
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
  list: ownerProcedure.query(({ ctx }) => listDeskContests(ctx.deps)),
  create: ownerProcedure
    .input(
      z.object({
        requestId: idField.optional(),
        startsAt: instantField,
        endsAt: instantField,
        fee: francsOrZeroField.optional(),
        prize: amountField.optional(),
        potPercent: settingsSchema.shape.contestPotPercent.optional(),
        potMinimum: francsOrZeroField.optional(),
        seats: settingsSchema.shape.contestSeats.optional(),
      }),
    )
    .mutation(({ ctx, input }) => createSpecialContest(ctx.deps, ctx.admin, input)),
  cancel: ownerProcedure
    .input(idInput)
    .mutation(({ ctx, input }) => cancelContest(ctx.deps, ctx.admin, input.id)),
})
