import { CSV_BOM, csvLine } from '../../platform/files/write-csv.ts'
import type { QuestionDraft } from './question-draft.ts'

export interface ExportedQuestion {
  question: string
  options: readonly string[]
  answer: string
  category: string | null
  pool: QuestionDraft['pool']
  explanation: string | null
}

export const EXPORT_COLUMNS = ['question', 'options', 'answer', 'category', 'pool', 'explanation']

/** The options share one cell, as JSON, where Excel cannot turn `1/2` into a date or `007` into 7. */
export function questionsToCsv(rows: readonly ExportedQuestion[]): string {
  const header = csvLine(EXPORT_COLUMNS)
  const lines = rows.map(({ question, options, answer, category, pool, explanation }) =>
    csvLine([
      question,
      JSON.stringify(options),
      answer,
      category ?? '',
      pool ?? '',
      explanation ?? '',
    ]),
  )
  return CSV_BOM + header + lines.join('')
}

export function questionsToJson(rows: readonly ExportedQuestion[]): string {
  const lines = rows.map(({ question, options, answer, category, pool, explanation }) =>
    JSON.stringify({ question, options, answer, category, pool, explanation }),
  )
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
