/** How a table may give its right answers: the values of `--keys`. */
export const KEY_STYLES = ['text', 'letter', 'from-0', 'from-1'] as const
export type KeyStyle = (typeof KEY_STYLES)[number]

/** What to ask about a file that does not settle how it gives its keys. */
export interface KeyQuestion {
  /** Why it is asked, in French. */
  cause: string
  /** One of the file's questions, with its key as written. */
  example: { where: string; question: string; options: string[]; key: string }
  /** The example's right answer under each style; null where its key would name no option. */
  readings: { keys: KeyStyle; answer: string | null }[]
  /** Until a style is chosen, the questions in doubt are skipped and nothing can be imported. */
  chosen: KeyStyle | null
}
