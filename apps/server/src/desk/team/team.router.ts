import {
  emailField,
  francsOrZeroField,
  idField,
  nameField,
  newPasswordField,
  tokenField,
} from '@champion/shared/fields'
import { DEFAULT_DAILY_CAP, HELPER_ROLES } from '@champion/shared/roles'
import { z } from 'zod'
import { idInput } from '../../transport/inputs.ts'
import { ownerProcedure, publicProcedure, router } from '../../transport/trpc.ts'
import { inviteAgain, inviteHelper, readTeam, removeHelper, updateHelper } from './helpers.ts'
import { acceptInvitation, readInvitation } from './invitation.ts'

const TELEGRAM_ID_HINT =
  'Identifiant Telegram : entrez le nombre que le bot donne en réponse à /id, pas un @nom.'

const terms = z.object({
  name: nameField('Nom'),
  role: z.enum(HELPER_ROLES, 'Choisissez un rôle.'),
  telegramId: z
    .string(TELEGRAM_ID_HINT)
    .trim()
    .regex(/^[1-9]\d{0,15}$/, TELEGRAM_ID_HINT)
    .nullable()
    .default(null),
  dailyCap: francsOrZeroField.default(DEFAULT_DAILY_CAP),
})

export const teamAdminRouter = router({
  list: ownerProcedure.query(({ ctx }) => readTeam(ctx.deps)),
  invite: ownerProcedure
    .input(terms.extend({ email: emailField }))
    .mutation(({ ctx, input }) => inviteHelper(ctx.deps, ctx.admin, input)),
  inviteAgain: ownerProcedure
    .input(idInput)
    .mutation(({ ctx, input }) => inviteAgain(ctx.deps, ctx.admin, input.id)),
  update: ownerProcedure
    .input(terms.extend({ id: idField }))
    .mutation(({ ctx, input }) => updateHelper(ctx.deps, ctx.admin, input)),
  remove: ownerProcedure
    .input(idInput)
    .mutation(({ ctx, input }) => removeHelper(ctx.deps, ctx.admin, input.id)),
})

export const invitationRouter = router({
  read: publicProcedure
    .input(z.object({ token: tokenField }))
    .query(({ ctx, input }) => readInvitation(ctx.deps, input.token)),
  accept: publicProcedure
    .input(
      z.object({
        token: tokenField,
        password: newPasswordField,
        code: z.string().max(20).optional(),
      }),
    )
    .mutation(({ ctx, input }) => acceptInvitation(ctx.deps, input)),
})
