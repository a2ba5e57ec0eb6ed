import { quote, unreadable } from '../../platform/files/unreadable.ts'
import type { KeyQuestion } from './key-question.ts'
import type { RawDraft, SkippedItem } from './question-draft.ts'

export const MAX_QUESTIONS_PER_FILE = 50_000

/** What a reader found at one place in a file, before `checkDraft`. */
export type FileItem = FoundQuestion | SkippedItem

interface FoundQuestion extends RawDraft {
  where: string
  /** The right option's place, unless the format has a habit of putting it first. */
  keySlot?: number
  /** What to check in it. */
  warning?: string
}

export interface FileReading {
  /** The format's name, in French. */
  format: string
  items: Iterable<FileItem>
  keyQuestion?: KeyQuestion
  warnings?: SkippedItem[]
}

export const SEVERAL_ANSWERS = 'Cette question a plusieurs bonnes réponses.'
export const ONE_PICTURE = 'Une question ne peut avoir qu’une image, dans son énoncé.'

export function notSingleChoice(type: string): string {
  return `Le type ${quote(type)} n’est pas une question à choix unique.`
}

export function checkItemCount(count: number): void {
  if (count <= MAX_QUESTIONS_PER_FILE) return
  throw unreadable(
    'Le fichier contient plus de 50 000 questions. Divisez-le en plusieurs fichiers.',
  )
}

export const PASSAGE_JOINED =
  'Le texte qui précède a été joint à la question. Vérifiez qu’elle porte bien sur lui.'
