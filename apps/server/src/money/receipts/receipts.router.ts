import { z } from 'zod'
import { cashierProcedure } from '../../transport/trpc.ts'
import { reconcile } from './reconcile.ts'
import { readSmsLines } from './statement/read-sms-lines.ts'

export const receiptProcedures = {
  // A mutation only because pasted messages do not fit in a URL.
  reconcileSms: cashierProcedure
    .input(z.object({ text: z.string().min(1, 'Collez au moins un SMS.').max(80_000) }))
    .mutation(({ ctx, input }) => reconcile(ctx.deps, readSmsLines(input.text))),
}
