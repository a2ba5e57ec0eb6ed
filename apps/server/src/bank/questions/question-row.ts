import type { QuestionContent } from '@champion/shared/question'
import { foldText } from '@champion/shared/text'
import type { Question } from '../../platform/database/generated/client.ts'
import { sha256 } from '../../platform/secrets.ts'
import type { QuestionDraft } from '../formats/question-draft.ts'

export type QuestionRow = QuestionContent &
  Pick<Question, 'keepOrder' | 'categoryKey' | 'fingerprint' | 'chapter'>

/** Accents stay: `a` and `à` are different answers. */
export function comparable(text: string): string {
  return text.normalize('NFC').toLowerCase().replace(/\s/g, '').replace(/[’‘]/g, "'")
}

export function toContent(draft: QuestionDraft, category: string): QuestionRow {
  const { question: text, options, keepOrder, explanation, rich, chapter = null } = draft
  const about =
    rich?.passage || rich?.picture ? [[comparable(rich.passage ?? ''), rich.picture?.src]] : []
  return {
    text,
    options,
    keepOrder,
    explanation,
    category,
    chapter,
    rich,
    answerIndex: options.indexOf(draft.answer),
    categoryKey: foldText(category),
    // The options count, as many questions share a text such as « Trouvez l’intrus ».
    fingerprint: sha256(
      JSON.stringify([comparable(text), ...options.map(comparable).sort(), ...about]),
    ).slice(0, 32),
  }
}
