import { AppError } from '@champion/shared/errors'
import { foldText } from '@champion/shared/text'
import { HOUR } from '@champion/shared/time'
import type { Actor } from '../../platform/actor.ts'
import type { File } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import { openTicket, signTicket } from '../../platform/signed-ticket.ts'
import { assertOwned } from './library.ts'

export interface Book extends File {
  fileName: string
}

/** Long enough to resume a large book on 3G, too short to be worth passing around. */
const LINK_LIFETIME_MS = HOUR

async function readOwnedBook(scope: Scope, userId: string, itemId: string): Promise<Book> {
  await assertOwned(scope, userId, itemId)
  const { title, file } = await scope.db.item.findUniqueOrThrow({
    where: { id: itemId },
    include: { file: true },
  })
  if (!file) throw new AppError('NOT_FOUND')
  const stem =
    foldText(title)
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'livre'
  return { ...file, fileName: `${stem}.${file.format}` }
}

export async function createDownloadLink(
  scope: Scope,
  { userId }: Actor,
  itemId: string,
): Promise<{ path: string; fileName: string }> {
  const { fileName } = await readOwnedBook(scope, userId, itemId)
  const ticket = signTicket(scope, 'book', [itemId, userId], LINK_LIFETIME_MS)
  return { path: `/files/books/${ticket}/${fileName}`, fileName }
}

export function openDownloadLink(scope: Scope, ticket: string): Promise<Book> {
  const [itemId = '', userId = ''] = openTicket(scope, 'book', ticket)
  return readOwnedBook(scope, userId, itemId)
}
