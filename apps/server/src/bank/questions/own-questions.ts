import { randomUUID } from 'node:crypto'
import type { WrittenQuestion } from '@champion/shared/question'
import { z } from 'zod'
import { parseStored } from '../../platform/database/rows.ts'
import { requireDraft } from '../formats/question-draft.ts'
import { type Drawable, drawable } from './draw.ts'
import { toContent } from './question-row.ts'

/** Checks questions that stay outside the bank, with their set or their lesson. */
export function toDrawables(questions: readonly WrittenQuestion[]): Drawable[] {
  return questions.map((written, index) => {
    const draft = requireDraft(written, `Question ${index + 1} : `)
    return drawable.parse({ ...toContent(draft, draft.category ?? ''), id: randomUUID() })
  })
}

export const drawablesIn = ({ questions }: { questions: unknown }): Drawable[] =>
  parseStored(z.array(drawable), questions)
