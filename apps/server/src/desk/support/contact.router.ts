import { emailField, idField, nameField, tokenField } from '@champion/shared/fields'
import { z } from 'zod'
import { idInput, queueViewInput } from '../../transport/inputs.ts'
import {
  cashierProcedure,
  freeProcedure,
  playerProcedure,
  router,
  visitorProcedure,
} from '../../transport/trpc.ts'
import { listDeskThreads, listOwnThreads, readThread } from './read-threads.ts'
import { answerThread, markMessageHandled, messageField, replyToThread } from './reply.ts'
import { askAboutPayment, sendContactMessage } from './start-thread.ts'

const access = idInput.extend({ ticket: tokenField.optional() })
const shown = idInput.extend({ seen: z.int().min(0).max(1_000_000).optional() })
const reply = { requestId: idField, text: messageField }

export const contactRouter = router({
  send: visitorProcedure
    .input(
      z.object({
        name: nameField('Nom', 120),
        email: emailField.optional(),
        message: messageField,
      }),
    )
    .mutation(({ ctx, input }) =>
      sendContactMessage(ctx.deps, { actor: ctx.actor, address: ctx.caller.address }, input),
    ),
  aboutPayment: playerProcedure
    .input(idInput.extend({ kind: z.enum(['deposit', 'withdrawal']), message: messageField }))
    .mutation(({ ctx, input }) => askAboutPayment(ctx.deps, ctx.actor, input)),
  threads: freeProcedure.query(({ ctx }) => listOwnThreads(ctx.deps, ctx.actor)),
  thread: visitorProcedure
    .input(access)
    .query(({ ctx, input }) => readThread(ctx.deps, ctx.actor, input)),
  reply: visitorProcedure
    .input(access.extend(reply))
    .mutation(({ ctx, input: { requestId, text, ...thread } }) =>
      replyToThread(ctx.deps, ctx.actor, thread, { requestKey: requestId, text }),
    ),
})

export const contactAdminRouter = router({
  list: cashierProcedure
    .input(queueViewInput)
    .query(({ ctx, input }) => listDeskThreads(ctx.deps, input.view)),
  answer: cashierProcedure
    .input(shown.extend(reply))
    .mutation(({ ctx, input: { requestId, ...answer } }) =>
      answerThread(ctx.deps, ctx.admin, { ...answer, requestKey: requestId }),
    ),
  markHandled: cashierProcedure
    .input(shown)
    .mutation(({ ctx, input }) => markMessageHandled(ctx.deps, ctx.admin, input)),
})
