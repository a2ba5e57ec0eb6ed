export const PAPER_KINDS = ['culture', 'option', 'sciences', 'languages'] as const
export type PaperKind = (typeof PAPER_KINDS)[number]

/** In the order of the exam's four days. */
export const PAPER_KIND_NAMES: Record<PaperKind, string> = {
  culture: 'Culture générale',
  option: 'Cours d’option',
  sciences: 'Sciences',
  languages: 'Langues',
}

export const MAX_PAPER_QUESTIONS = 60
export const NO_RIGHT_ANSWER = 'Aucune bonne réponse'
export const MAX_LESSON_QUESTIONS = 10
export const MAX_LESSON_LENGTH = 30_000
