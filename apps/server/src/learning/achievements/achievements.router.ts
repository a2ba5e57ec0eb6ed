import { freeProcedure } from '../../transport/trpc.ts'
import { readBadges } from './badges.ts'
import { readMastery } from './mastery.ts'

/** Mounted under `progress`. */
export const achievementProcedures = {
  mastery: freeProcedure.query(({ ctx }) => readMastery(ctx.deps, ctx.actor.userId)),
  badges: freeProcedure.query(({ ctx }) => readBadges(ctx.deps, ctx.actor)),
}
