import { VERDICTS } from '@champion/shared/play'
import { z } from 'zod'
import { dealtQuestion } from '../../bank/questions/draw.ts'
import { KeysShown, PlayStatus } from '../../platform/database/generated/enums.ts'
import { parseStored } from '../../platform/database/rows.ts'

export const storedAnswer = z.object({
  choice: z.number().nullable(),
  verdict: z.enum(VERDICTS),
  /** From the start of the question's clock; negative for an answer sent during the pause. */
  elapsedMs: z.number(),
  /** Set on a timeout that an outage of the servers overlapped. */
  duringOutage: z.literal(true).optional(),
  /** Set on a choice that counts as right since an admin upheld its report. */
  wasAccepted: z.literal(true).optional(),
})

const sheet = z.object({ questions: z.array(dealtQuestion), answers: z.array(storedAnswer) })

export const playRow = sheet.extend({
  id: z.string(),
  userId: z.string(),
  kind: z.string(),
  status: z.enum(PlayStatus),
  questionMs: z.number(),
  keysShown: z.enum(KeysShown),
  questionStartsAt: z.date(),
  startedAt: z.date(),
  isTrial: z.boolean(),
  isRanked: z.boolean(),
  fee: z.number(),
  prize: z.number(),
})

export type Sheet = z.infer<typeof sheet>

/** Reads the JSON columns of a row from Prisma. */
export function sheetOf(row: { questions: unknown; answers: unknown }): Sheet {
  return parseStored(sheet, row)
}
