import type { RichParts } from '@champion/shared/question'
import { CSV_BOM, csvLine } from '../../platform/files/write-csv.ts'
import type { QuestionDraft } from './question-draft.ts'

export interface ExportedQuestion {
  question: string
  options: readonly string[]
  answer: string
  category: string | null
  pool: QuestionDraft['pool']
  explanation: string | null
  chapter?: string | null
  /** Its picture is a data URI. */
  rich?: RichParts
}

export const EXPORT_COLUMNS = ['question', 'options', 'answer', 'category', 'pool', 'explanation']
/** They follow the others, only where a question needs one. */
export const RICH_COLUMNS = ['chapter', 'passage', 'image', 'imageDescription', 'markup']

const isRich = ({ rich, chapter }: ExportedQuestion): boolean => Boolean(rich ?? chapter)

function fieldsOf(row: ExportedQuestion, withRich: boolean): Record<string, unknown> {
  const { question, options, answer, category, pool, explanation, chapter, rich } = row
  const plain = { question, options, answer, category, pool, explanation }
  if (!withRich) return plain
  return {
    ...plain,
    chapter: chapter ?? null,
    passage: rich?.passage ?? null,
    image: rich?.picture?.src ?? null,
    imageDescription: rich?.picture?.description ?? null,
    markup: rich?.markup ?? null,
  }
}

/** The options share one cell, as JSON, where Excel cannot turn `1/2` into a date or `007` into 7. */
export function questionsToCsv(rows: readonly ExportedQuestion[]): string {
  const withRich = rows.some(isRich)
  const header = csvLine(withRich ? [...EXPORT_COLUMNS, ...RICH_COLUMNS] : EXPORT_COLUMNS)
  const cellOf = (value: unknown): string =>
    typeof value === 'string' ? value : value ? JSON.stringify(value) : ''
  const lines = rows.map((row) => csvLine(Object.values(fieldsOf(row, withRich)).map(cellOf)))
  return CSV_BOM + header + lines.join('')
}

export function questionsToJson(rows: readonly ExportedQuestion[]): string {
  const lines = rows.map((row) => JSON.stringify(fieldsOf(row, isRich(row))))
  return `[\n${lines.join(',\n')}\n]\n`
}

const TEMPLATE = [
  ['Question', 'A', 'B', 'C', 'D', 'Bonne réponse (lettre)', 'Catégorie', 'Explication'],
  [
    'Quel est le chef-lieu du Nord-Kivu ?',
    'Bukavu',
    'Goma',
    'Kindu',
    'Bunia',
    'B',
    'Géographie',
    'Goma se trouve sur la rive nord du lac Kivu.',
  ],
  ['Combien font 7 × 8 ?', '48', '54', '56', '64', 'C', 'Mathématiques', '7 × 8 = 56.'],
]

/** A sheet for a teacher to fill in, with two examples. */
export function questionTemplateCsv(): string {
  return CSV_BOM + TEMPLATE.map(csvLine).join('')
}
