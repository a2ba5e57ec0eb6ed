import type { Inputs } from '../../api/trpc.ts'

export type Written = Inputs['sets']['create']['questions'][number]

export interface DraftQuestion extends Pick<
  Written,
  'question' | 'options' | 'explanation' | 'category'
> {
  /** By place, so that rewording the right option keeps it right. */
  answerIndex: number | null
}

export interface SetDraft {
  title: string
  questions: DraftQuestion[]
  /** Of the set that it was made from. */
  version: number
}

export const BLANK: DraftQuestion = { question: '', options: ['', '', '', ''], answerIndex: null }

export function toDraft({
  question,
  options,
  answer,
  explanation,
  category,
}: Written): DraftQuestion {
  return { question, options, explanation, category, answerIndex: options.indexOf(answer) }
}

export const isBlank = ({ question, options }: DraftQuestion): boolean =>
  ![question, ...options].join('').trim()

export function toWritten({ answerIndex, options, ...rest }: DraftQuestion): Written {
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
  return answer.trim() ? null : 'cochez la bonne réponse'
}
