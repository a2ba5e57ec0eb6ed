import { z } from 'zod'
import { type Contest, ContestStatus } from '../../platform/database/generated/client.ts'

export const contestRow = z.object({
  id: z.string(),
  week: z.string().nullable(),
  status: z.enum(ContestStatus),
  entryOpensAt: z.date(),
  entryClosesAt: z.date(),
  startsAt: z.date(),
  endsAt: z.date(),
  fee: z.number(),
  prize: z.number(),
  potPercent: z.number().nullable(),
  potMinimum: z.number(),
  potScore: z.number().nullable(),
  potShare: z.number().nullable(),
  seats: z.number(),
  seatsTaken: z.number(),
  hasQuestions: z.boolean(),
  settledAt: z.date().nullable(),
}) satisfies z.ZodType<Contest>
