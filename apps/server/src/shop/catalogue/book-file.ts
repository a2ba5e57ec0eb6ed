import { AppError } from '@champion/shared/errors'
import { formatFileSize } from '@champion/shared/text'
import type { Admin } from '../../platform/actor.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { audit } from '../../site/audit/audit.service.ts'

const CHUNK_BYTES = 256 * 1024

/** By content: an EPUB is a zip whose first entry is its media type, stored uncompressed. */
export function bookFormat(bytes: Uint8Array): 'pdf' | 'epub' {
  const head = Buffer.from(bytes.subarray(0, 256)).toString('latin1')
  if (/^(\xef\xbb\xbf)?\s*%PDF-/.test(head)) return 'pdf'
  if (
    head.startsWith('PK\x03\x04') &&
    head.startsWith('mimetype', 30) &&
    head.includes('application/epub+zip')
  ) {
    return 'epub'
  }
  throw new AppError('FILE_UNREADABLE', { cause: 'Ce fichier n’est ni un PDF ni un EPUB.' })
}

/** Makes `bytes` the book's file, in place of any earlier one. */
export async function storeBookFile(
  { db, clock }: Tx,
  itemId: string,
  bytes: Uint8Array,
): Promise<void> {
  const [book] = await db.$queryRaw<{ fileId: string | null }[]>`
    SELECT "fileId" FROM items WHERE id = ${itemId}::uuid AND kind = 'book' FOR NO KEY UPDATE`
  if (!book) throw new AppError('NOT_FOUND')
  const file = await db.file.create({
    data: { format: bookFormat(bytes), size: bytes.length, createdAt: clock.now() },
  })
  for (let index = 0; index * CHUNK_BYTES < bytes.length; index++) {
    const chunk = new Uint8Array(bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES))
    await db.fileChunk.createMany({ data: { fileId: file.id, index, bytes: chunk } })
  }
  await db.item.update({ where: { id: itemId }, data: { fileId: file.id } })
  if (book.fileId) await db.file.delete({ where: { id: book.fileId } })
}

export function uploadBookFile(
  deps: Deps,
  admin: Admin,
  itemId: string,
  bytes: Uint8Array,
): Promise<void> {
  const store = async (scope: Tx): Promise<void> => {
    await storeBookFile(scope, itemId, bytes)
    const summary = `Fichier de livre envoyé (${formatFileSize(bytes.length)})`
    await audit(scope, admin, { action: 'catalogue.upload', targetId: itemId, summary })
  }
  return inTransaction(deps, store, 300_000)
}

/** Bytes `start` to `end` inclusive, one chunk in memory at a time. */
export async function* readBookBytes(
  { db }: Scope,
  fileId: string,
  start: number,
  end: number,
): AsyncGenerator<Uint8Array> {
  for (let index = Math.floor(start / CHUNK_BYTES); index * CHUNK_BYTES <= end; index++) {
    const { bytes } = await db.fileChunk.findUniqueOrThrow({
      where: { fileId_index: { fileId, index } },
    })
    const offset = index * CHUNK_BYTES
    yield bytes.subarray(Math.max(0, start - offset), end - offset + 1)
  }
}
