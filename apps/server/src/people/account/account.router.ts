import {
  birthDateField,
  nameField,
  optionalName,
  passwordField,
  phoneField,
  securityCodeField,
} from '@champion/shared/fields'
import { AVATAR_COUNT } from '@champion/shared/progress'
import { SCHOOL_LEVELS, SCHOOL_OPTIONS } from '@champion/shared/schooling'
import { z } from 'zod'
import { freeProcedure, playerProcedure, router } from '../../transport/trpc.ts'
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
    avatar: z.int().min(0).lt(AVATAR_COUNT),
    schoolLevel: z.enum(SCHOOL_LEVELS, 'Choisissez une classe dans la liste.').nullable(),
    schoolOption: z.enum(SCHOOL_OPTIONS, 'Choisissez une option dans la liste.').nullable(),
    wasAskedLevel: z.literal(true),
  })
  .partial()

export const accountRouter = router({
  me: freeProcedure.query(({ ctx }) => readProfile(ctx.deps, ctx.actor)),
  update: freeProcedure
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
