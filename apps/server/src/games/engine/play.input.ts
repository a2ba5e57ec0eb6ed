import { idField } from '@champion/shared/fields'
import { QUESTIONS_PER_PLAY } from '@champion/shared/play'
import { z } from 'zod'
import type { GameMode } from './game-mode.ts'
import type { AnswerInput } from './play.engine.ts'

export const positionField = z.int().min(1).max(QUESTIONS_PER_PLAY)
export const choiceField = z.int().min(0).max(5)

export function answerInput({ terms }: GameMode): z.ZodType<AnswerInput, AnswerInput> {
  return z.object({
    playId: idField,
    position: z.int().min(1).max(terms.length),
    choice: choiceField.nullable(),
  })
}
