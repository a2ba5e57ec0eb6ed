import {
  emailField,
  idField,
  newPasswordField,
  passwordField,
  securityCodeField,
  tokenField,
} from '@champion/shared/fields'
import { z } from 'zod'
import { confirmEmail } from '../../people/auth/confirm-email.ts'
import { freeProcedure, playerProcedure, publicProcedure, router } from '../../transport/trpc.ts'
import { deleteAccount, isDeleted } from './delete-account.ts'
import { createExportLink } from './export-data.ts'
import { finishAdding, finishSignUp } from './finish-phone-proof.ts'
import {
  addEmail,
  confirmTelegramLink,
  describeLink,
  linkWebAccount,
  previewTelegramLink,
  previewWebAccount,
  startTelegramLink,
} from './link-accounts.ts'
import { bringProgress, takeProgress } from './take-progress.ts'
import { unlinkTelegram } from './unlink-telegram.ts'

const ownCode = z.object({ securityCode: securityCodeField.optional() })
const bothProofs = ownCode.extend({
  email: emailField,
  password: passwordField,
  webSecurityCode: securityCodeField.optional(),
})

export const privacyRouter = router({
  exportLink: freeProcedure.mutation(({ ctx }) => createExportLink(ctx.deps, ctx.actor)),
  deleteAccount: freeProcedure
    .input(
      ownCode.extend({ password: passwordField.optional(), giveUp: z.int().min(0).optional() }),
    )
    .mutation(({ ctx, input }) => deleteAccount(ctx.deps, ctx.actor, input)),
  isDeleted: publicProcedure
    .input(z.object({ id: idField }))
    .query(({ ctx, input }) => isDeleted(ctx.deps, input.id)),
})

/** Mounted under `auth`. It is here because it can take over a guest's progress. */
export const confirmEmailProcedure = publicProcedure
  .input(z.object({ token: tokenField }))
  .mutation(({ ctx, input }) => confirmEmail(ctx.deps, input.token, takeProgress))

/** Mounted under `phone`, for the same reason. */
export const finishProofProcedures = {
  finishSignUp: publicProcedure
    .input(z.object({ ticket: tokenField, password: passwordField }))
    .mutation(({ ctx, input }) => finishSignUp(ctx.deps, input)),
  finishAdding: playerProcedure
    .input(z.object({ ticket: tokenField }))
    .mutation(({ ctx, input }) => finishAdding(ctx.deps, ctx.actor, input.ticket)),
}

export const linkRouter = router({
  bringProgress: freeProcedure
    .input(z.object({ guestToken: tokenField }))
    .mutation(({ ctx, input }) => bringProgress(ctx.deps, ctx.actor, input.guestToken)),
  start: freeProcedure
    .input(ownCode)
    .mutation(({ ctx, input }) => startTelegramLink(ctx.deps, ctx.actor, input)),
  describe: playerProcedure
    .input(z.object({ token: tokenField }))
    .query(({ ctx, input }) => describeLink(ctx.deps, input.token)),
  preview: playerProcedure
    .input(z.object({ token: tokenField }))
    .query(({ ctx, input }) => previewTelegramLink(ctx.deps, ctx.actor, input.token)),
  confirm: playerProcedure
    .input(ownCode.extend({ token: tokenField }))
    .mutation(({ ctx, input }) => confirmTelegramLink(ctx.deps, ctx.actor, input)),
  previewWebAccount: playerProcedure
    .input(bothProofs)
    .mutation(({ ctx, input }) =>
      previewWebAccount(ctx.deps, ctx.actor, ctx.caller.address, input),
    ),
  webAccount: playerProcedure
    .input(bothProofs)
    .mutation(({ ctx, input }) => linkWebAccount(ctx.deps, ctx.actor, ctx.caller.address, input)),
  addEmail: playerProcedure
    .input(ownCode.extend({ email: emailField, password: newPasswordField }))
    .mutation(({ ctx, input }) => addEmail(ctx.deps, ctx.actor, ctx.caller.address, input)),
  unlinkTelegram: playerProcedure
    .input(z.object({ password: passwordField }))
    .mutation(({ ctx, input }) => unlinkTelegram(ctx.deps, ctx.actor, input.password)),
})
