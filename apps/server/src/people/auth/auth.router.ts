import {
  emailField,
  handleField,
  nameField,
  newPasswordField,
  passwordField,
  phoneField,
  requiredText,
  securityCodeField,
  tokenField,
} from '@champion/shared/fields'
import { z } from 'zod'
import type { Actor } from '../../platform/actor.ts'
import { freeProcedure, publicProcedure, visitorProcedure } from '../../transport/trpc.ts'
import { confirmPassword } from '../account/password.ts'
import { claimSignIn } from './confirm-email.ts'
import { startAsGuest } from './guest.ts'
import { keepProgress } from './keep-progress.ts'
import { tidyLogin } from './login.ts'
import {
  changePassword,
  checkResetLink,
  requestPasswordReset,
  resetPassword,
} from './password-change.ts'
import { recoverAccount, replaceRecoveryCode } from './recovery-code.ts'
import { closeAllSessions, closeSession } from './session.ts'
import { signInWithPassword } from './sign-in.ts'
import { register, resendConfirmation } from './sign-up.ts'
import { signInWithTelegram } from './telegram-sign-in.ts'

export const registration = z.object({
  firstName: nameField('Prénom'),
  lastName: nameField('Post-nom'),
  phone: phoneField,
  email: emailField,
  password: newPasswordField,
  securityCode: securityCodeField,
  /** Leaves a guest's progress with the guest. */
  startsAfresh: z.boolean().optional(),
})

export function progressToTake(actor: Actor | null, startsAfresh?: boolean): string | undefined {
  return actor?.via === 'free' && !startsAfresh ? actor.userId : undefined
}

const typedLogin = requiredText('Identifiant', 254).transform(tidyLogin)

const attempt = z
  .object({
    email: emailField.optional(),
    login: typedLogin.optional(),
    password: passwordField,
    code: z.string().max(20).optional(),
  })
  .transform(({ email, login, ...proofs }) => ({ login: email ?? login ?? '', ...proofs }))
  .refine(({ login }) => login !== '', {
    path: ['email'],
    error: 'Entrez votre e-mail, votre numéro ou votre identifiant.',
  })

export const authProcedures = {
  guest: publicProcedure
    .input(z.object({ nickname: nameField('Pseudo', 24).optional() }).optional())
    .mutation(({ ctx, input }) => startAsGuest(ctx.deps, ctx.caller.address, input?.nickname)),
  keep: freeProcedure
    .input(z.object({ handle: handleField, password: newPasswordField }))
    .mutation(({ ctx, input }) => keepProgress(ctx.deps, ctx.actor, input)),
  checkPassword: freeProcedure
    .input(z.object({ password: passwordField }))
    .mutation(({ ctx, input }) => confirmPassword(ctx.deps, ctx.actor.userId, input.password)),
  newRecoveryCode: freeProcedure
    .input(z.object({ password: passwordField }))
    .mutation(({ ctx, input }) => replaceRecoveryCode(ctx.deps, ctx.actor, input.password)),
  recover: publicProcedure
    .input(
      z.object({
        handle: requiredText('Identifiant', 60),
        recoveryCode: requiredText('Code de secours', 40),
        password: newPasswordField,
      }),
    )
    .mutation(({ ctx, input }) => recoverAccount(ctx.deps, ctx.caller.address, input)),
  register: visitorProcedure.input(registration).mutation(({ ctx, input }) => {
    const { startsAfresh, ...details } = input
    return register(ctx.deps, ctx.caller.address, details, progressToTake(ctx.actor, startsAfresh))
  }),
  claimSignIn: publicProcedure
    .input(z.object({ claim: tokenField }))
    .mutation(({ ctx, input }) => claimSignIn(ctx.deps, input.claim)),
  resendConfirmation: publicProcedure
    .input(z.object({ email: emailField }))
    .mutation(({ ctx, input }) => resendConfirmation(ctx.deps, ctx.caller.address, input.email)),
  login: publicProcedure
    .input(attempt)
    .mutation(({ ctx, input }) => signInWithPassword(ctx.deps, ctx.caller.address, input)),
  telegram: publicProcedure
    .input(z.object({ initData: z.string().max(8192) }))
    .mutation(({ ctx, input }) => signInWithTelegram(ctx.deps, input.initData)),
  logout: publicProcedure.mutation(({ ctx }) => closeSession(ctx.deps, ctx.caller.token)),
  logoutEverywhere: freeProcedure.mutation(({ ctx }) =>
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
  changePassword: freeProcedure
    .input(z.object({ currentPassword: passwordField, newPassword: newPasswordField }))
    .mutation(({ ctx, input }) =>
      changePassword(ctx.deps, ctx.actor, { ...input, keptToken: ctx.caller.token }),
    ),
}
