import { emailField, nameField, requiredText } from '@champion/shared/fields'
import { z } from 'zod'
import { idInput, queueViewInput } from '../../transport/inputs.ts'
import { adminProcedure, router, visitorProcedure } from '../../transport/trpc.ts'
import { listContactMessages, markMessageHandled, sendContactMessage } from './contact.service.ts'

export const contactRouter = router({
  send: visitorProcedure
    .input(
      z.object({
        name: nameField('Nom', 120),
        email: emailField,
        message: requiredText('Message', 3000),
      }),
    )
    .mutation(({ ctx, input }) =>
      sendContactMessage(ctx.deps, { actor: ctx.actor, address: ctx.caller.address }, input),
    ),
})

export const contactAdminRouter = router({
  list: adminProcedure
    .input(queueViewInput)
    .query(({ ctx, input }) => listContactMessages(ctx.deps, input.view)),
  markHandled: adminProcedure
    .input(idInput)
    .mutation(({ ctx, input }) => markMessageHandled(ctx.deps, ctx.admin, input.id)),
})
