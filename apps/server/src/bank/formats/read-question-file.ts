import { MAX_QUESTION_FILE_BYTES } from '@champion/shared/upload-limits'
import type { WordDocument } from '../../platform/files/docx/read-docx.ts'
import { GARBLED_ACCENTS, isGarbled } from '../../platform/files/garbled.ts'
import { openFile } from '../../platform/files/open-file.ts'
import { findSeparator, readCsv } from '../../platform/files/read-csv.ts'
import type { Table } from '../../platform/files/table.ts'
import { unreadable } from '../../platform/files/unreadable.ts'
import { checkItems, type QuestionFile } from './check-items.ts'
import type { FileReading } from './file-item.ts'
import { readGift } from './gift/read-gift.ts'
import type { KeyStyle } from './key-question.ts'
import { looksLikeJson } from './parse-json.ts'
import { readJson } from './read-json.ts'
import { readMoodleXml } from './read-moodle-xml.ts'
import { isOpenQuizzDbRow, readOpenQuizzDbCsv } from './read-openquizzdb-csv.ts'
import { describeIncompleteHeader, isQuestionHeader, readSheets } from './read-sheets.ts'
import { markdownLines } from './typed-test/markdown-lines.ts'
import { readTypedTest } from './typed-test/read-typed-test.ts'

export type { QuestionFile }

const UNKNOWN_FORMAT =
  'Le format du fichier n’est pas reconnu. Un tableau doit avoir un en-tête avec les colonnes « Question », « A », « B », « C », « D » et « Bonne réponse » ; un texte, des questions suivies de propositions « a) », « b) »… Les formats JSON, GIFT, Aiken et Moodle XML sont aussi acceptés.'

function isKnownRow(cells: readonly string[]): boolean {
  return isQuestionHeader(cells) || isOpenQuizzDbRow(cells)
}

function readTables(tables: readonly Table[], keys?: KeyStyle): FileReading {
  const reading = readSheets(tables, keys) ?? readOpenQuizzDbCsv(tables)
  if (reading) return reading
  if (tables[0]?.rows.some(({ cells }) => cells.some(isGarbled))) throw unreadable(GARBLED_ACCENTS)
  throw unreadable(describeIncompleteHeader(tables) ?? UNKNOWN_FORMAT)
}

function readWord({ lines, table }: WordDocument, keys?: KeyStyle): FileReading {
  if (lines.length === 0) throw unreadable('Le document est vide.')
  const reading = readSheets([table], keys) ?? readTypedTest(lines) ?? readTables([table], keys)
  return { ...reading, format: 'Document Word' }
}

function readText(text: string, keys?: KeyStyle): FileReading {
  if (!text.trim()) throw unreadable('Le fichier est vide.')
  if (looksLikeJson(text)) return readJson(text, keys)
  const prose = findSeparator(text, isKnownRow)
    ? null
    : (readMoodleXml(text) ?? readGift(text) ?? readTypedTest(markdownLines(text)))
  return prose ?? readTables([readCsv(text, isKnownRow)], keys)
}

/**
 * Reads any format of docs/import-formats.md, recognised by content. An item that cannot be played,
 * or whose right answer is in doubt, is listed in `skipped`; a whole file is refused with
 * `FILE_UNREADABLE`. It holds its thread: the server and the command call `readQuestionsApart`.
 */
export async function readQuestionFile(bytes: Uint8Array, keys?: KeyStyle): Promise<QuestionFile> {
  if (bytes.length > MAX_QUESTION_FILE_BYTES) {
    throw unreadable('Le fichier dépasse 20 Mo. Divisez-le en plusieurs fichiers.')
  }
  const file = openFile(bytes)
  switch (file.kind) {
    case 'text':
      return checkItems(readText(file.text, keys))
    case 'workbook':
      return checkItems(readTables(file.tables, keys))
    case 'document':
      return checkItems(readWord(file.read(), keys))
  }
}
