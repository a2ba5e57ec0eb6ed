import {
  emailField,
  nameField,
  newPasswordField,
  passwordField,
  phoneField,
  securityCodeField,
  tokenField,
} from '@champion/shared/fields'
import { z } from 'zod'
import { playerProcedure, publicProcedure, router } from '../../transport/trpc.ts'
import {
  changePassword,
  checkResetLink,
  requestPasswordReset,
  resetPassword,
} from './password-change.ts'
import { closeAllSessions, closeSession } from './session.ts'
import { login } from './sign-in.ts'
import { confirmEmail, register, resendConfirmation } from './sign-up.ts'
import { signInWithTelegram } from './telegram-sign-in.ts'

const registration = z.object({
  firstName: nameField('Prénom'),
  lastName: nameField('Post-nom'),
  phone: phoneField,
  email: emailField,
  password: newPasswordField,
  securityCode: securityCodeField,
})

export const authRouter = router({
  register: publicProcedure
    .input(registration)
    .mutation(({ ctx, input }) => register(ctx.deps, ctx.caller.address, input)),
  confirmEmail: publicProcedure
    .input(z.object({ token: tokenField }))
    .mutation(({ ctx, input }) => confirmEmail(ctx.deps, input.token)),
  resendConfirmation: publicProcedure
    .input(z.object({ email: emailField }))
    .mutation(({ ctx, input }) => resendConfirmation(ctx.deps, ctx.caller.address, input.email)),
  login: publicProcedure
    .input(
      z.object({ email: emailField, password: passwordField, code: z.string().max(20).optional() }),
    )
    .mutation(({ ctx, input }) => login(ctx.deps, ctx.caller.address, input)),
  telegram: publicProcedure
    .input(z.object({ initData: z.string().max(8192) }))
    .mutation(({ ctx, input }) => signInWithTelegram(ctx.deps, input.initData)),
  logout: publicProcedure.mutation(({ ctx }) => closeSession(ctx.deps, ctx.caller.token)),
  logoutEverywhere: playerProcedure.mutation(({ ctx }) =>
    closeAllSessions(ctx.deps, ctx.actor.userId),
  ),
  requestPasswordReset: publicProcedure
    .input(z.object({ email: emailField }))
    .mutation(({ ctx, input }) => requestPasswordReset(ctx.deps, ctx.caller.address, input.email)),
  checkResetLink: publicProcedure
    .input(z.object({ token: tokenField }))
    .query(({ ctx, input }) => checkResetLink(ctx.deps, input.token)),
  resetPassword: publicProcedure
    .input(z.object({ token: tokenField, password: newPasswordField }))
    .mutation(({ ctx, input }) => resetPassword(ctx.deps, input)),
  changePassword: playerProcedure
    .input(z.object({ currentPassword: passwordField, newPassword: newPasswordField }))
    .mutation(({ ctx, input }) =>
      changePassword(ctx.deps, ctx.actor, { ...input, keptToken: ctx.caller.token }),
    ),
})
