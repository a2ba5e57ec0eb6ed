import { countOf, foldText } from '@champion/shared/text'
import { placeOf, type Table } from '../../platform/files/table.ts'
import type { FileItem, FileReading } from './file-item.ts'
import { mergeOptions } from './option-order.ts'

const LEVEL = /^(?:debutant|confirme|expert)$/
const LEVEL_COLUMN = 5

/** Takes off the id, and the language that only some files have. */
function splitRow(cells: readonly string[]): { language: string; fields: string[] } {
  const [, ...rest] = cells.map((cell) => cell.trim())
  const language = /^[a-z]{2}$/i.test(rest[0] ?? '') ? rest.shift() : undefined
  return { language: language?.toLowerCase() ?? 'fr', fields: rest }
}

/** With no header, only the level in its place shows that the first option is the right one. */
export function isOpenQuizzDbRow(cells: readonly string[]): boolean {
  const level = splitRow(cells).fields[LEVEL_COLUMN] ?? ''
  return /^\d+(?:[.,]0)?$/.test(cells[0]?.trim() ?? '') && LEVEL.test(foldText(level))
}

function* itemsOf(tables: readonly Table[]): Generator<FileItem> {
  let foreign = 0
  for (const table of tables) {
    for (const row of table.rows) {
      const where = placeOf(row, table, tables)
      const { language, fields } = splitRow(row.cells)
      if (language !== 'fr') foreign++
      else if (!isOpenQuizzDbRow(row.cells)) {
        yield { where, reason: 'Cette ligne n’a pas les colonnes d’un fichier OpenQuizzDB.' }
      } else if (row.marks && [...row.marks.values()].includes('altered')) {
        yield { where, reason: 'Le tableur a transformé une cellule : importez le CSV d’origine.' }
      } else {
        const [question = '', answer = '', ...wrong] = fields.slice(0, LEVEL_COLUMN)
        // These files quote nothing, so a semicolon in the anecdote spreads it over several cells.
        const anecdote = fields
          .slice(LEVEL_COLUMN + 1)
          .filter((cell) => !/^(?:https?:\S*|-?)$/.test(cell))
        yield {
          where,
          question,
          options: mergeOptions(answer, wrong),
          answer,
          explanation: anecdote.join(' ; '),
        }
      }
    }
  }
  if (foreign > 0)
    yield { where: countOf(foreign, 'ligne'), reason: 'Langue autre que le français.' }
}

export function readOpenQuizzDbCsv(tables: readonly Table[]): FileReading | null {
  const known = tables[0]?.rows.slice(0, 100).some(({ cells }) => isOpenQuizzDbRow(cells))
  return known ? { format: 'OpenQuizzDB (CSV)', items: itemsOf(tables) } : null
}
