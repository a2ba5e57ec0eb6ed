import type { Picture } from '@champion/shared/question'
import type { Option } from './option-line.ts'
import type { Passage } from './passages.ts'

/** A question as it was typed. With no options, it is only a text that may have been one. */
export interface TypedQuestion extends Passage {
  options: Option[]
  /** As written, on a « Réponse : » line or in the « Corrigé ». */
  keys: string[]
  /** Its key is on an `ANSWER:` line, as in Aiken, where a star is never a mark. */
  isAiken?: boolean
  isSheetUnclear?: boolean
  category: string | null
  explanation?: string
  picture?: Picture
  problem?: string
}
