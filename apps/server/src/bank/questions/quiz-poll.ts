import type { QuestionContent } from '@champion/shared/question'
import { Prisma } from '../../platform/database/generated/client.ts'
import type { Deps } from '../../platform/deps.ts'
import { requireTelegram } from '../../platform/telegram/send.ts'

export type QuizPoll = {
  question: string
  options: string[]
  answerIndex: number
  explanation?: string
}

// Telegram's limits.
const MAX = { question: 300, option: 100, explanation: 200 }

/** A poll shows no formula, picture or passage. */
export const FITS_A_POLL = Prisma.raw(
  `rich IS NULL AND length(text) <= ${MAX.question} AND ${MAX.option} >= ALL (SELECT length(unnest(options)))`,
)

export const fitsAPoll = ({ text, options, rich }: QuestionContent): boolean =>
  !rich && text.length <= MAX.question && options.every((option) => option.length <= MAX.option)

/** `label` goes before the text, if there is room. */
export function pollOf(
  { text, options, answerIndex, ...more }: QuestionContent,
  label = '',
): QuizPoll {
  // Telegram refuses an explanation of more than three lines.
  const explanation = more.explanation?.replace(/\s*\n\s*/g, ' ')
  return {
    question: (label + text).length <= MAX.question ? label + text : text,
    options,
    answerIndex,
    ...(explanation && explanation.length <= MAX.explanation && { explanation }),
  }
}

/** With `openSeconds`, it closes by itself and its votes come to the bot. Returns the poll's id. */
export async function postQuizPoll(
  deps: Deps,
  chatId: string,
  { question, options, answerIndex, explanation }: QuizPoll,
  openSeconds?: number,
): Promise<string> {
  const { poll } = await requireTelegram(deps).api.sendPoll(chatId, question, options, {
    type: 'quiz',
    correct_option_ids: [answerIndex],
    explanation,
    ...(openSeconds && { is_anonymous: false, open_period: openSeconds }),
  })
  return poll.id
}
