import { AppError } from '@champion/shared/errors'
import { idField, requiredText } from '@champion/shared/fields'
import { MAX_SET_QUESTIONS, USUAL_LENGTH } from '@champion/shared/together'
import { z } from 'zod'
import type { DealtQuestion } from '../../bank/questions/draw.ts'
import type { Actor } from '../../platform/actor.ts'
import type { Scope } from '../../platform/deps.ts'
import { drawFromSubject, questionsIn } from '../together/stored-questions.ts'
import { findOwnSet } from './sets.ts'

const COUNT_HINT = `Choisissez de 1 à ${MAX_SET_QUESTIONS} questions.`

/** What a room or homework is made of: one's own set, or `count` questions of a subject. */
export const sourceInput = z.object({
  setId: idField.optional(),
  category: requiredText('Matière', 80).optional(),
  count: z
    .int(COUNT_HINT)
    .min(1, COUNT_HINT)
    .max(MAX_SET_QUESTIONS, COUNT_HINT)
    .default(USUAL_LENGTH),
})
export type Source = z.infer<typeof sourceInput>

export async function dealSource(
  scope: Scope,
  actor: Actor,
  { setId, category, count }: Source,
): Promise<{ title: string; questions: DealtQuestion[] }> {
  if (setId && !category) {
    const set = await findOwnSet(scope, actor, setId)
    // In its author's order, which the printed test has too.
    return { title: set.title, questions: questionsIn(set) }
  }
  if (setId || !category)
    throw new AppError('INVALID_INPUT', { cause: 'Choisissez un questionnaire ou une matière.' })
  const questions = await drawFromSubject(scope, category, count)
  return { title: questions[0]?.category ?? category, questions }
}
