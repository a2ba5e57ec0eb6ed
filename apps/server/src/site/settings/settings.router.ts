import { settingsSchema } from '@champion/shared/settings'
import { ownerProcedure, publicProcedure, router } from '../../transport/trpc.ts'
import { readSettings, updateSettings } from './settings.service.ts'
import { readSite } from './site.ts'

export const siteRouter = router({
  info: publicProcedure.query(({ ctx }) => readSite(ctx.deps)),
})

export const settingsAdminRouter = router({
  get: ownerProcedure.query(({ ctx }) => readSettings(ctx.deps)),
  update: ownerProcedure
    .input(settingsSchema.partial())
    .mutation(({ ctx, input }) => updateSettings(ctx.deps, ctx.admin, input)),
})
