import { idField } from '@champion/shared/fields'
import { z } from 'zod'
import { isPushService } from '../../platform/push.ts'
import { freeProcedure, router } from '../../transport/trpc.ts'
import { readPushStatus, subscribeToPush, unsubscribeFromPush } from './push-subscriptions.ts'
import { listNotices, markRead } from './read-inbox.ts'

const UNKNOWN_BROWSER = 'Ce navigateur ne peut pas recevoir nos notifications.'

const keyOfBytes = (bytes: number): z.ZodString =>
  z
    .string()
    .max(200)
    .refine((key) => Buffer.from(key, 'base64url').length === bytes, UNKNOWN_BROWSER)

const subscription = z.object({
  endpoint: z
    .string()
    .max(2000)
    .regex(/^[!-~]+$/, UNKNOWN_BROWSER)
    .refine(isPushService, UNKNOWN_BROWSER),
  keys: z.object({ p256dh: keyOfBytes(65), auth: keyOfBytes(16) }),
})

export const inboxRouter = router({
  list: freeProcedure
    .input(z.object({ cursor: idField.nullish() }).optional())
    .query(({ ctx, input }) => listNotices(ctx.deps, ctx.actor, input?.cursor)),
  markRead: freeProcedure
    .input(z.object({ upToId: idField }))
    .mutation(({ ctx, input }) => markRead(ctx.deps, ctx.actor, input.upToId)),
  pushStatus: freeProcedure.query(({ ctx }) => readPushStatus(ctx.deps, ctx.caller.token ?? '')),
  subscribe: freeProcedure
    .input(subscription)
    .mutation(({ ctx, input }) =>
      subscribeToPush(ctx.deps, ctx.actor, ctx.caller.token ?? '', input),
    ),
  unsubscribe: freeProcedure.mutation(({ ctx }) =>
    unsubscribeFromPush(ctx.deps, ctx.caller.token ?? ''),
  ),
})
