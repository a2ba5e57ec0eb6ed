import {
  birthDateField,
  nameField,
  optionalName,
  passwordField,
  phoneField,
  securityCodeField,
} from '@champion/shared/fields'
import { z } from 'zod'
import { playerProcedure, router } from '../../transport/trpc.ts'
import { declareBirthDate, readProfile, updateProfile } from './account.service.ts'
import { requestResetInBot, resetSecurityCode } from './code-reset.ts'
import { changeSecurityCode } from './security-code.ts'

const profileChanges = z
  .object({
    firstName: nameField('Prénom'),
    lastName: optionalName('Post-nom'),
    nickname: nameField('Pseudo', 24).nullable(),
    phone: phoneField.nullable(),
    wantsBotNews: z.boolean(),
    wantsDailyReminder: z.boolean(),
  })
  .partial()

export const accountRouter = router({
  me: playerProcedure.query(({ ctx }) => readProfile(ctx.deps, ctx.actor)),
  update: playerProcedure
    .input(profileChanges)
    .mutation(({ ctx, input }) => updateProfile(ctx.deps, ctx.actor, input)),
  declareBirthDate: playerProcedure
    .input(z.object({ birthDate: birthDateField }))
    .mutation(({ ctx, input }) => declareBirthDate(ctx.deps, ctx.actor, input.birthDate)),
  changeSecurityCode: playerProcedure
    .input(z.object({ currentCode: securityCodeField.optional(), newCode: securityCodeField }))
    .mutation(({ ctx, input }) => changeSecurityCode(ctx.deps, ctx.actor, input)),
  resetSecurityCode: playerProcedure
    .input(z.object({ password: passwordField, newCode: securityCodeField }))
    .mutation(({ ctx, input }) => resetSecurityCode(ctx.deps, ctx.actor, input)),
  resetSecurityCodeInBot: playerProcedure
    .input(z.object({ newCode: securityCodeField }))
    .mutation(({ ctx, input }) => requestResetInBot(ctx.deps, ctx.actor, input.newCode)),
})
