import { unreadable } from '../../platform/files/unreadable.ts'
import type { RawDraft, SkippedItem } from './question-draft.ts'

export const MAX_QUESTIONS_PER_FILE = 50_000

/** What a reader found at one place in a file, before `checkDraft`. */
export type FileItem = (RawDraft & { where: string }) | SkippedItem

export interface FileReading {
  /** The format's name, in French. */
  format: string
  items: Iterable<FileItem>
}

export const SEVERAL_ANSWERS = 'Cette question a plusieurs bonnes réponses.'
export const NEEDS_MEDIA = 'Cette question dépend d’une image ou d’un média absent du fichier.'

export function checkItemCount(count: number): void {
  if (count <= MAX_QUESTIONS_PER_FILE) return
  throw unreadable(
    'Le fichier contient plus de 50 000 questions. Divisez-le en plusieurs fichiers.',
  )
}
