import { z } from 'zod'
import { type HistoryItem, readHistory } from '../../ledger/history.ts'
import type { EntryType } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import { type Page, PAGE_SIZE, toPage } from '../../platform/paging.ts'

export type HistoryLine = Omit<HistoryItem, 'type'> & { type: EntryType | 'old_site' }

const OLD = 'old-'

export const historyCursorField = z
  .string()
  .regex(/^(old-)?\d{1,15}$/, 'Cette page est introuvable.')
  .nullish()

/** The ledger's entries, newest first, then what the old site had recorded. */
export async function historyPage(
  scope: Scope,
  userId: string,
  cursor?: string | null,
): Promise<Page<HistoryLine>> {
  const isPastLedger = cursor?.startsWith(OLD)
  const before = cursor ? BigInt(cursor.replace(OLD, '')) : undefined
  const take = PAGE_SIZE + 1
  const [entries, old] = await Promise.all([
    isPastLedger ? [] : readHistory(scope, userId, { before, take }),
    scope.db.oldTransaction.findMany({
      where: { userId, id: { lt: isPastLedger ? before : undefined } },
      omit: { userId: true },
      orderBy: { id: 'desc' },
      take,
    }),
  ])
  const oldLines = old.map((line): HistoryLine => ({
    ...line,
    id: OLD + line.id,
    type: 'old_site',
    description: `Ancien site : ${line.description}`,
  }))
  return toPage(
    [...entries, ...oldLines],
    ({ id }) => id,
    (line) => line,
  )
}
