import type { Actor } from '../../platform/actor.ts'
import { Prisma, type StoredNotice } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import { type Page, PAGE_SIZE, toPage } from '../../platform/paging.ts'

export interface InboxItem extends Pick<
  StoredNotice,
  'id' | 'title' | 'text' | 'readAt' | 'createdAt'
> {
  link: { label: string; path: string } | null
}

export async function listNotices(
  { db, clock }: Scope,
  { userId }: Actor,
  cursor?: string | null,
): Promise<Page<InboxItem>> {
  const notices = await db.storedNotice.findMany({
    where: { userId, id: { lt: cursor ?? undefined } },
    orderBy: { id: 'desc' },
    take: PAGE_SIZE + 1,
  })
  return toPage(
    notices,
    ({ id }) => id,
    ({ id, title, text, readAt, createdAt, linkLabel: label, linkPath: path, staleAt }) => {
      const isStale = staleAt !== null && staleAt <= clock.now()
      return {
        id,
        title,
        text,
        readAt,
        createdAt,
        link: label && path && !isStale ? { label, path } : null,
      }
    },
  )
}

/** A reminder whose moment has passed is no longer news. */
export function unreadCountSql(userId: string, now: Date): Prisma.Sql {
  return Prisma.sql`(SELECT count(*)::int FROM notices
    WHERE "userId" = ${userId}::uuid AND "readAt" IS NULL AND ("staleAt" IS NULL OR "staleAt" > ${now}))`
}

/** Up to the newest that the screen showed, so that one arriving meanwhile stays unread. */
export async function markRead(
  { db, clock }: Scope,
  { userId }: Actor,
  upToId: string,
): Promise<void> {
  await db.storedNotice.updateMany({
    where: { userId, readAt: null, id: { lte: upToId } },
    data: { readAt: clock.now() },
  })
}
