import {
  type QuestionContent,
  questionContent,
  type QuestionPrompt,
  questionPrompt,
} from '@champion/shared/question'

/** A question with its key in words, as files, practice and phones have it. */
export type SpelledQuestion = Omit<QuestionContent, 'text' | 'answerIndex'> & {
  question: string
  answer: string
}

/** Leaves out all that a row or a copy has beside its content. */
export function contentOf(question: QuestionContent): QuestionContent {
  return questionContent.parse(question)
}

/** Holds nothing that tells the right answer. */
export function promptOf(question: QuestionPrompt): QuestionPrompt {
  return questionPrompt.parse(question)
}

export function spellOut(question: QuestionContent): SpelledQuestion {
  const { text, answerIndex, ...content } = contentOf(question)
  return { question: text, ...content, answer: content.options[answerIndex] ?? '' }
}
