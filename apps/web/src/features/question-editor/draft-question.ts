import type { WrittenQuestion } from '@champion/shared/question'

export interface DraftQuestion extends Omit<WrittenQuestion, 'answer'> {
  /** By place, so that rewording the right option keeps it right. */
  answerIndex: number | null
}

export const BLANK: DraftQuestion = { question: '', options: ['', '', '', ''], answerIndex: null }

export function toDraft({ answer, ...written }: WrittenQuestion): DraftQuestion {
  return { ...written, answerIndex: written.options.indexOf(answer) }
}

export const isBlank = ({ question, options }: DraftQuestion): boolean =>
  ![question, ...options].join('').trim()

export function toWritten({ answerIndex, options, ...rest }: DraftQuestion): WrittenQuestion {
  return {
    ...rest,
    options: options.filter((option) => option.trim()),
    answer: options[answerIndex ?? -1] ?? '',
  }
}

export function faultOf(draft: DraftQuestion): string | null {
  const { question, options, answer } = toWritten(draft)
  if (!question.trim()) return 'écrivez la question'
  if (options.length < 2) return 'il faut au moins deux propositions'
  if (draft.picture && !draft.picture.description.trim()) return 'décrivez l’image'
  return answer.trim() ? null : 'cochez la bonne réponse'
}
