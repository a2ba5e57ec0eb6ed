import { MAX_QUESTION_FILE_BYTES } from '@champion/shared/upload-limits'
import { decodeText } from '../../platform/files/decode-text.ts'
import { forEachPaced } from '../../platform/files/pace.ts'
import { findSeparator, readCsv } from '../../platform/files/read-csv.ts'
import type { Table } from '../../platform/files/table.ts'
import { unreadable } from '../../platform/files/unreadable.ts'
import { isZip, readXlsx } from '../../platform/files/xlsx/read-xlsx.ts'
import { checkItemCount, type FileReading } from './file-item.ts'
import { readGift } from './gift/read-gift.ts'
import { looksLikeJson } from './parse-json.ts'
import { checkDraft, type QuestionDraft, type SkippedItem } from './question-draft.ts'
import { readAiken } from './read-aiken.ts'
import { readJson } from './read-json.ts'
import { isOpenQuizzDbRow, readOpenQuizzDbCsv } from './read-openquizzdb-csv.ts'
import { describeIncompleteHeader, isQuestionHeader, readSheets } from './read-sheets.ts'

export interface QuestionFile {
  /** The format's name, in French. */
  format: string
  questions: (QuestionDraft & { where: string })[]
  skipped: SkippedItem[]
}

const UNKNOWN_FORMAT =
  'Le format du fichier n’est pas reconnu. Un tableau doit avoir un en-tête avec les colonnes « Question », « A », « B », « C », « D » et « Bonne réponse ». Les formats JSON, GIFT et Aiken sont aussi acceptés.'

function isKnownRow(cells: readonly string[]): boolean {
  return isQuestionHeader(cells) || isOpenQuizzDbRow(cells)
}

async function readTabular(tables: readonly Table[]): Promise<FileReading> {
  const reading = (await readSheets(tables)) ?? readOpenQuizzDbCsv(tables)
  if (!reading) throw unreadable(describeIncompleteHeader(tables) ?? UNKNOWN_FORMAT)
  return reading
}

async function recognise(bytes: Uint8Array): Promise<FileReading> {
  if (isZip(bytes)) return readTabular(await readXlsx(bytes))
  const text = decodeText(bytes)
  if (!text.trim()) throw unreadable('Le fichier est vide.')
  if (looksLikeJson(text)) return readJson(text)
  const prose = findSeparator(text, isKnownRow) ? null : (readAiken(text) ?? readGift(text))
  return prose ?? readTabular([readCsv(text, isKnownRow)])
}

/**
 * Reads any format of docs/import-formats.md, recognised by content. An item that cannot be played,
 * or whose right answer is in doubt, is listed in `skipped`; a whole file is refused with
 * `FILE_UNREADABLE`.
 */
export async function readQuestionFile(bytes: Uint8Array): Promise<QuestionFile> {
  if (bytes.length > MAX_QUESTION_FILE_BYTES) {
    throw unreadable('Le fichier dépasse 20 Mo. Divisez-le en plusieurs fichiers.')
  }
  const { format, items } = await recognise(bytes)
  const file: QuestionFile = { format, questions: [], skipped: [] }
  let count = 0
  await forEachPaced(items, (item) => {
    checkItemCount(++count)
    const checked = 'reason' in item ? item : checkDraft(item)
    if ('reason' in checked) file.skipped.push({ where: item.where, reason: checked.reason })
    else file.questions.push({ ...checked.draft, where: item.where })
  })
  if (count === 0) {
    throw unreadable(
      'Le fichier ne contient aucune question. Chacune doit avoir un texte (« question »), des propositions (« options ») et une bonne réponse (« answer »).',
    )
  }
  return file
}
