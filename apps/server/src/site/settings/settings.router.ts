import { ownerProcedure, publicProcedure, router } from '../../transport/trpc.ts'
import { readSettings } from './settings.service.ts'
import { readSite } from './site.ts'

export const siteRouter = router({
  info: publicProcedure.query(({ ctx }) => readSite(ctx.deps)),
})

export const readSettingsProcedure = ownerProcedure.query(({ ctx }) => readSettings(ctx.deps))
