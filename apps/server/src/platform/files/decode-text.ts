import { createReadStream } from 'node:fs'
import { readFile } from 'node:fs/promises'
import iconv from 'iconv-lite'
import { chardet } from 'jschardet'
import { unreadable } from './unreadable.ts'

// With the DOS or Macintosh encodings among these, some short Windows files are taken for them.
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252']

const PIECE_BYTES = 65_536

function encodingOf(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: Math.max(bytes.length, 1),
    compatNames: false,
  })
  if (!encoding) {
    throw unreadable(
      'Ce fichier n’est ni un texte en UTF-8, UTF-16 ou Windows-1252, ni un fichier Office récent. Enregistrez-le en .xlsx, en .docx ou en « CSV UTF-8 ».',
    )
  }
  // Given the plain name, iconv-lite drops the mark and finds the byte order itself.
  return encoding.replace(/-(?:sig|le|be)$/, '')
}

/** Reads UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return iconv.decode(bytes, encodingOf(bytes))
}

export type LargeFile = { path: string } | { bytes: Uint8Array }

/** Only the whole file tells its encoding. One on disk is then let go, and read again in pieces. */
const encodingOfFile = async (file: LargeFile): Promise<string> =>
  encodingOf('bytes' in file ? file.bytes : await readFile(file.path))

function* piecesOf(bytes: Uint8Array): Generator<Buffer> {
  for (let start = 0; start < bytes.length; start += PIECE_BYTES)
    yield Buffer.from(bytes.subarray(start, start + PIECE_BYTES))
}

/** As `decodeText`, for a file too large to hold as one text. An empty file gives no piece. */
export async function* decodeInPieces(file: LargeFile): AsyncGenerator<string, void> {
  const decoder = iconv.getDecoder(await encodingOfFile(file))
  const pieces: Iterable<Buffer> | AsyncIterable<Buffer> =
    'bytes' in file ? piecesOf(file.bytes) : createReadStream(file.path)
  for await (const piece of pieces) yield decoder.write(piece)
  const rest = decoder.end()
  if (rest) yield rest
}
