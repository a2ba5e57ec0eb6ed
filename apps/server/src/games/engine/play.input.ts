import { idField } from '@champion/shared/fields'
import { QUESTIONS_PER_PLAY } from '@champion/shared/play'
import { z } from 'zod'

export const positionField = z.int().min(1).max(QUESTIONS_PER_PLAY)
export const choiceField = z.int().min(0).max(5)

export const answerInput = z.object({
  playId: idField,
  position: positionField,
  choice: choiceField.nullable(),
})
