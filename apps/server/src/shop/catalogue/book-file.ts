import { AppError } from '@champion/shared/errors'
import { formatFileSize } from '@champion/shared/text'
import { z } from 'zod'
import { deleteFile, storeFile } from '../../bank/media/stored-files.ts'
import type { Admin } from '../../platform/actor.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { queryRows } from '../../platform/database/rows.ts'
import { type Deps, inTransaction, type Tx } from '../../platform/deps.ts'
import { audit } from '../../site/audit/audit.service.ts'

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
export async function storeBookFile(scope: Tx, itemId: string, bytes: Uint8Array): Promise<void> {
  const [book] = await queryRows(
    scope,
    z.object({ fileId: z.string().nullable() }),
    Prisma.sql`
    SELECT "fileId" FROM items WHERE id = ${itemId}::uuid AND kind = 'book' FOR NO KEY UPDATE`,
  )
  if (!book) throw new AppError('NOT_FOUND')
  const fileId = await storeFile(scope, bookFormat(bytes), bytes)
  await scope.db.item.update({ where: { id: itemId }, data: { fileId } })
  if (book.fileId) await deleteFile(scope, book.fileId)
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
