import { AppError } from '@champion/shared/errors'
import { z } from 'zod'
import { parseStored } from '../../platform/database/rows.ts'

/** An option's index for each question, or null where it was left blank. */
export type Choices = (number | null)[]

export const choicesIn = ({ choices }: { choices: unknown }): Choices =>
  parseStored(z.array(z.number().nullable()), choices)

/** `sheet` names it in French, as in « ce devoir ». */
export function assertChoicesFit(
  questions: { options: string[] }[],
  choices: Choices,
  sheet: string,
): void {
  if (
    choices.length !== questions.length ||
    questions.some(({ options }, index) => (choices[index] ?? 0) >= options.length)
  )
    throw new AppError('INVALID_INPUT', { cause: `Ces réponses ne sont pas celles de ${sheet}.` })
}
