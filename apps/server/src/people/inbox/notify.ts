import { v7 as timeOrderedId } from 'uuid'
import { olderThan } from '../../platform/clean-up.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { queryRows } from '../../platform/database/rows.ts'
import type { Scope, Tx } from '../../platform/deps.ts'
import { enqueue } from '../../platform/outbox/message.ts'
import type { Notice } from '../../platform/outbox/notice.ts'
import {
  type Addressee,
  addresseeRow,
  type ChannelName,
  CHANNELS,
  type Importance,
} from './channels.ts'

const KEPT_DAYS = 90
const PLAYERS_PER_STATEMENT = 1000

/** In SQL, because a contest's reminder to thousands comes with the rush of its start. */
function storeFor(
  scope: Tx,
  userIds: string[],
  { title, text, link, staleAt }: Notice,
  announcementId: string | null,
): Promise<Addressee[]> {
  return queryRows(
    scope,
    addresseeRow,
    Prisma.sql`
    WITH players AS (
      SELECT u.id, email, "telegramId", "wantsBotNews", "noticeId"
      FROM unnest(${userIds}::uuid[], ${userIds.map(() => timeOrderedId())}::uuid[]) given(id, "noticeId")
      JOIN users u ON u.id = given.id AND u."closedAt" IS NULL
    ), stored AS (
      INSERT INTO notices (id, "userId", title, text, "linkLabel", "linkPath", "staleAt", "announcementId", "createdAt")
      SELECT "noticeId", id, ${title}, ${text}, ${link?.label ?? null}, ${link?.path ?? null},
        ${staleAt ?? null}::timestamptz, ${announcementId}::uuid, ${scope.clock.now()}::timestamptz
      FROM players)
    SELECT *, ARRAY(SELECT id::text FROM push_subscriptions WHERE "userId" = players.id) AS "pushIds"
    FROM players`,
  )
}

/** The one way to tell players something: it is stored, then sent on each channel that they have. */
export async function notify(
  scope: Tx,
  to: string | string[],
  notice: Notice,
  importance: Importance = 'essential',
  announced?: { announcementId: string; channels: ChannelName[] },
): Promise<void> {
  const channels = announced?.channels.map((name) => CHANNELS[name]) ?? Object.values(CHANNELS)
  const userIds = [...new Set([to].flat())]
  for (let start = 0; start < userIds.length; start += PLAYERS_PER_STATEMENT) {
    const some = userIds.slice(start, start + PLAYERS_PER_STATEMENT)
    const players = await storeFor(scope, some, notice, announced?.announcementId ?? null)
    const messages = players.flatMap((player) =>
      channels
        .flatMap((channel) => channel(scope, player, notice, importance))
        .map((message) => ({
          ...message,
          availableAt: notice.sendAt,
        })),
    )
    if (messages.length > 0) await enqueue(scope, ...messages)
  }
}

export async function forgetOldNotices(scope: Scope): Promise<void> {
  await scope.db.storedNotice.deleteMany({ where: { createdAt: olderThan(scope, KEPT_DAYS) } })
}

/** A long announcement takes a while to leave, and a player's choice holds for what has not yet. */
export async function dropQueuedNews({ db }: Tx, userId: string): Promise<void> {
  await db.outboxMessage.deleteMany({
    where: { userId, isBroadcast: true, doneAt: null, leaseId: null },
  })
}
