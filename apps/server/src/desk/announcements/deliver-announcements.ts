import { notify } from '../../people/inbox/notify.ts'
import { type Announcement, Prisma } from '../../platform/database/generated/client.ts'
import { queryIds } from '../../platform/database/rows.ts'
import { type Deps, inTransaction, type Tx } from '../../platform/deps.ts'
import type { Notice } from '../../platform/outbox/notice.ts'
import { announce } from '../../site/alerts/announce.ts'
import { audienceOf } from './audience.ts'

const PLAYERS_PER_STEP = 500

function noticeOf({ title, text, linkPath }: Announcement): Notice {
  return { title, text, ...(linkPath && { link: { label: 'Voir', path: linkPath } }) }
}

async function nextPlayers(scope: Tx, announcement: Announcement): Promise<string[]> {
  const { id, lastUserId, promotesStake, ways } = announcement
  if (!ways.includes('inbox')) return []
  const players = await scope.db.user.findMany({
    where: {
      ...(await audienceOf(scope, promotesStake)),
      id: { gt: lastUserId ?? undefined },
      // A merge can bring it along from an account that was reached earlier.
      notices: { none: { announcementId: id } },
    },
    select: { id: true },
    orderBy: { id: 'asc' },
    take: PLAYERS_PER_STEP,
  })
  return players.map((player) => player.id)
}

/**
 * Reaches the next players of an announcement that is due, and records how far it got in the same
 * transaction. Returns false when there was nothing to do.
 */
export function deliverAnnouncements(deps: Deps, onlyId?: string): Promise<boolean> {
  return inTransaction(deps, async (scope) => {
    const now = scope.clock.now()
    const [id] = await queryIds(
      scope,
      Prisma.sql`
      SELECT id FROM announcements
      WHERE "doneAt" IS NULL AND "sendAt" <= ${now} AND id = coalesce(${onlyId ?? null}::uuid, id)
      ORDER BY "sendAt" LIMIT 1 FOR UPDATE`,
    )
    if (!id) return false
    const announcement = await scope.db.announcement.findUniqueOrThrow({ where: { id } })
    const { ways, startedAt } = announcement
    const notice = noticeOf(announcement)
    if (!startedAt && ways.includes('channel')) await announce(scope, notice)
    const userIds = await nextPlayers(scope, announcement)
    const channels = ways.filter((way) => way === 'bot' || way === 'push')
    await notify(scope, userIds, notice, 'news', { announcementId: id, channels })
    await scope.db.announcement.update({
      where: { id },
      data: {
        startedAt: startedAt ?? now,
        lastUserId: userIds.at(-1),
        reached: { increment: userIds.length },
        doneAt: userIds.length < PLAYERS_PER_STEP ? now : null,
      },
    })
    return true
  })
}
