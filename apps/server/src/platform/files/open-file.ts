import { decodeText } from './decode-text.ts'
import { readDocx, type WordDocument } from './docx/read-docx.ts'
import { type Table, TABLE_LIMITS } from './table.ts'
import { unreadable } from './unreadable.ts'
import { unzipParts } from './unzip-parts.ts'
import { readXlsx } from './xlsx/read-xlsx.ts'

export type OpenedFile =
  | { kind: 'text'; text: string }
  | { kind: 'workbook'; tables: Table[] }
  | { kind: 'document'; read: () => WordDocument }

const ZIP = 'PK\x03\x04'
const OTHER_DOCUMENTS: readonly (readonly [signature: string, cause: string])[] = [
  ['%PDF-', 'Ce fichier est un PDF. Utilisez plutôt le tableau ou le document d’origine.'],
  ['{\\rtf', 'Ce fichier est un document RTF. Enregistrez-le en .docx ou en texte brut (.txt).'],
  [
    '\xd0\xcf\x11\xe0',
    'Ce fichier est dans un ancien format Office (.xls, .doc) ou protégé par un mot de passe. Enregistrez-le en .xlsx ou en .docx, sans mot de passe.',
  ],
]

/** Tells a text, a workbook and a Word document apart by their content. */
export function openFile(bytes: Uint8Array, limits = TABLE_LIMITS): OpenedFile {
  const start = String.fromCharCode(...bytes.subarray(0, 8))
  const other = OTHER_DOCUMENTS.find(([signature]) => start.startsWith(signature))
  if (other) throw unreadable(other[1])
  if (!start.startsWith(ZIP)) {
    // Some Windows tools write the mark twice, or end a file with Ctrl-Z.
    const text = decodeText(bytes).replace(/^\ufeff+/, '')
    return { kind: 'text', text: text.endsWith('\x1a') ? text.slice(0, -1) : text }
  }
  const parts = unzipParts(bytes, limits)
  if (parts.has('xl/workbook.xml')) return { kind: 'workbook', tables: readXlsx(parts, limits) }
  const document = ['word/document.xml', 'word/document2.xml'].find((path) => parts.has(path))
  if (document) return { kind: 'document', read: () => readDocx(parts, document) }
  throw unreadable(
    'Ce fichier compressé n’est pas un classeur Excel ni un document Word. Enregistrez-le en .xlsx, en .docx ou en CSV.',
  )
}
