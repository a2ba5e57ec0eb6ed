import { z } from 'zod'

export const picture = z.object({ src: z.string(), description: z.string() })

/** What plain text cannot hold. The question's own fields stay readable without it. */
export const richParts = z.object({
  /** The source of each text that has a formula or an underlined word. */
  markup: z.array(z.tuple([z.string(), z.string()])).optional(),
  /** As markup. Questions that share one each have it. */
  passage: z.string().optional(),
  picture: picture.optional(),
})

/**
 * What a player sees of a question before answering. A field added here, with its column, reaches
 * plays, packs, the challenge and their stored copies; it needs a default for the copies that exist.
 */
export const questionPrompt = z.object({
  text: z.string(),
  category: z.string(),
  /** No two are alike, so a copy with another order, or a phone, names an option by its text. */
  options: z.array(z.string()),
  rich: richParts
    .nullable()
    .transform((parts) => parts ?? undefined)
    .optional(),
})

export const questionContent = questionPrompt.extend({
  answerIndex: z.number(),
  explanation: z.string().nullable(),
})

export type Picture = z.infer<typeof picture>
export type RichParts = z.infer<typeof richParts>
export type QuestionPrompt = z.infer<typeof questionPrompt>
export type QuestionContent = z.infer<typeof questionContent>

/** `RichParts` as a screen gets them, in HTML that holds nothing of an author's but escaped text. */
export interface Display {
  html: [plain: string, html: string][]
  passage?: string
  picture?: Picture & { width?: number; height?: number }
}

export type Displayed<Question> = Omit<Question, 'rich'> & { display?: Display }

/** A question as it is typed: every text is markup. */
export interface WrittenQuestion {
  question: string
  options: string[]
  answer: string
  explanation?: string | null
  category?: string | null
  chapter?: string | null
  passage?: string | null
  picture?: Picture | null
}
