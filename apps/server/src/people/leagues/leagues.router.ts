import { freeProcedure, router } from '../../transport/trpc.ts'
import { readLeague } from './read-league.ts'

export const leagueRouter = router({
  mine: freeProcedure.query(({ ctx }) => readLeague(ctx.deps, ctx.actor)),
})
