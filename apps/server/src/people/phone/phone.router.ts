import { passwordField, phoneField, securityCodeField, tokenField } from '@champion/shared/fields'
import { z } from 'zod'
import { playerProcedure, publicProcedure, visitorProcedure } from '../../transport/trpc.ts'
import { progressToTake, registration } from '../auth/auth.router.ts'
import { beginAdding, beginSignUp } from './begin-proof.ts'
import { readProofState } from './prove-phone.ts'

export const phoneProcedures = {
  signUp: visitorProcedure.input(registration.omit({ email: true })).mutation(({ ctx, input }) => {
    const { startsAfresh, ...details } = input
    return beginSignUp(
      ctx.deps,
      ctx.caller.address,
      details,
      progressToTake(ctx.actor, startsAfresh),
    )
  }),
  add: playerProcedure
    .input(
      z.object({
        phone: phoneField,
        password: passwordField,
        securityCode: securityCodeField.optional(),
      }),
    )
    .mutation(({ ctx, input }) => beginAdding(ctx.deps, ctx.actor, input)),
  state: publicProcedure
    .input(z.object({ ticket: tokenField }))
    .query(({ ctx, input }) => readProofState(ctx.deps, input.ticket)),
}
