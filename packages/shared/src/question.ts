import { z } from 'zod'

/**
 * What a player sees of a question before answering. A field added here, with its column, reaches
 * plays, packs, the challenge and their stored copies; it needs a default for the copies that exist.
 */
export const questionPrompt = z.object({
  text: z.string(),
  category: z.string(),
  /** No two are alike, so a copy with another order, or a phone, names an option by its text. */
  options: z.array(z.string()),
})

export const questionContent = questionPrompt.extend({
  answerIndex: z.number(),
  explanation: z.string().nullable(),
})

export type QuestionPrompt = z.infer<typeof questionPrompt>
export type QuestionContent = z.infer<typeof questionContent>
