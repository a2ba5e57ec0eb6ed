import { isUtf8 } from 'node:buffer'
import { lineAt } from './lines.ts'
import { unreadable } from './unreadable.ts'

const SAVE_AS_UTF8 = 'Enregistrez-le en UTF-8 (dans Excel : « CSV UTF-8 »).'
// A stray NUL spoils one item; several at the start mean that the file is not text.
const MAX_STRAY_NULS = 2

// Bytes 0x80 to 0x9F. Node 20's TextDecoder reads them as Latin-1 controls, losing œ, ’ and €.
const WINDOWS_1252 = '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ'

const OTHER_DOCUMENTS: readonly (readonly [signature: string, cause: string])[] = [
  ['%PDF-', 'Ce fichier est un PDF. Utilisez un fichier CSV ou Excel (.xlsx).'],
  ['{\\rtf', 'Ce fichier est un document RTF. Enregistrez-le en texte brut (.txt).'],
  [
    '\xd0\xcf\x11\xe0',
    'Ce fichier est dans un ancien format Office (.xls, .doc) ou protégé par un mot de passe. Enregistrez-le en .xlsx ou en CSV, sans mot de passe.',
  ],
]

function detectUtf16(bytes: Buffer): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  // With no mark, Latin text shows itself by a zero in every other byte.
  const sample = bytes.subarray(0, 1024)
  const zeros = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length
  const [even, odd] = [zeros(0), zeros(1)]
  if (Math.abs(odd - even) <= sample.length / 4) return null
  return odd > even ? 'utf-16le' : 'utf-16be'
}

/** Turns the controls left by reading Windows-1252 as Latin-1 back into œ, ’ and the like. */
export function restoreWindows1252(text: string): string {
  return text.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80))
}

function decodeWindows1252(bytes: Buffer): string {
  const text = bytes.toString('latin1')
  const holdsUtf8 = /^\xef\xbb\xbf|\xc3[\xa0-\xbf]|\xe2\x80\x99/.test(text)
  if (holdsUtf8) {
    const lossy = bytes.toString('utf8')
    const line = lineAt(lossy, lossy.indexOf('\ufffd'))
    throw unreadable(
      `Le fichier est abîmé ou mélange deux encodages : la ligne ${line} n’est pas en UTF-8. Corrigez ses accents, puis enregistrez le fichier en UTF-8.`,
    )
  }
  // Excel's « CSV (DOS) » and « CSV (Macintosh) » write é as 0x82 and 0x8E.
  if (!text.includes('é') && /[a-z][\x82\x8e]/i.test(text)) {
    throw unreadable(`Le fichier utilise un ancien encodage DOS ou Macintosh. ${SAVE_AS_UTF8}`)
  }
  return restoreWindows1252(text)
}

function decode(bytes: Buffer): string {
  const utf16 = detectUtf16(bytes)
  const text = utf16 ? new TextDecoder(utf16).decode(bytes) : null
  const start = text?.slice(0, 512) ?? bytes.toString('latin1', 0, 512)
  if (start.split('\0').length - 1 > MAX_STRAY_NULS) {
    throw unreadable(
      'Ce fichier n’est ni un texte en UTF-8, UTF-16 ou Windows-1252, ni un classeur Excel (.xlsx). Enregistrez-le en .xlsx ou en « CSV UTF-8 ».',
    )
  }
  return text ?? (isUtf8(bytes) ? bytes.toString('utf8') : decodeWindows1252(bytes))
}

/** Reads UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark; refuses the rest. */
export function decodeText(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  const start = buffer.toString('latin1', 0, 8)
  const other = OTHER_DOCUMENTS.find(([signature]) => start.startsWith(signature))
  if (other) throw unreadable(other[1])
  const text = decode(buffer).replace(/^\ufeff+/, '')
  // Some Windows tools still end a file with Ctrl-Z.
  return text.endsWith('\x1a') ? text.slice(0, -1) : text
}
