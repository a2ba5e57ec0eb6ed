import { DAILY_GOALS } from '@champion/shared/progress'
import { z } from 'zod'
import { freeProcedure } from '../../transport/trpc.ts'
import { chooseGoal } from './earn-xp.ts'
import { readProgress } from './read-summary.ts'

export const progressProcedures = {
  summary: freeProcedure.query(({ ctx }) => readProgress(ctx.deps, ctx.actor)),
  chooseGoal: freeProcedure
    .input(z.object({ dailyGoal: z.literal(DAILY_GOALS, 'Choisissez un objectif dans la liste.') }))
    .mutation(({ ctx, input }) => chooseGoal(ctx.deps, ctx.actor, input.dailyGoal)),
}
