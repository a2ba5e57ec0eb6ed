import { settingsSchema } from '@champion/shared/settings'
import { adminProcedure, publicProcedure, router } from '../../transport/trpc.ts'
import { readSettings, updateSettings } from './settings.service.ts'
import { readSite } from './site.ts'

export const siteRouter = router({
  info: publicProcedure.query(({ ctx }) => readSite(ctx.deps)),
})

export const settingsAdminRouter = router({
  get: adminProcedure.query(({ ctx }) => readSettings(ctx.deps)),
  update: adminProcedure
    .input(settingsSchema.partial())
    .mutation(({ ctx, input }) => updateSettings(ctx.deps, ctx.admin, input)),
})
