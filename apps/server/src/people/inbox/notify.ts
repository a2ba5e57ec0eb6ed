import { olderThan } from '../../platform/clean-up.ts'
import type { Scope, Tx } from '../../platform/deps.ts'
import { enqueue } from '../../platform/outbox/message.ts'
import type { Notice } from '../../platform/outbox/notice.ts'
import { ADDRESS_FIELDS, type ChannelName, CHANNELS, type Importance } from './channels.ts'

const KEPT_DAYS = 90
/** Prisma holds the event loop while it builds one, and a contest's reminder comes with its rush. */
const PLAYERS_PER_STATEMENT = 200

/** The one way to tell players something: it is stored, then sent on each channel that they have. */
export async function notify(
  scope: Tx,
  to: string | string[],
  notice: Notice,
  importance: Importance = 'essential',
  announced?: { announcementId: string; channels: ChannelName[] },
): Promise<void> {
  const { title, text, link, staleAt } = notice
  const stored = {
    title,
    text,
    linkLabel: link?.label,
    linkPath: link?.path,
    staleAt,
    announcementId: announced?.announcementId,
    createdAt: scope.clock.now(),
  }
  const channels = announced?.channels.map((name) => CHANNELS[name]) ?? Object.values(CHANNELS)
  const userIds = [to].flat()
  for (let start = 0; start < userIds.length; start += PLAYERS_PER_STATEMENT) {
    const players = await scope.db.user.findMany({
      where: { id: { in: userIds.slice(start, start + PLAYERS_PER_STATEMENT) }, closedAt: null },
      select: ADDRESS_FIELDS,
    })
    await scope.db.storedNotice.createMany({
      data: players.map(({ id }) => ({ ...stored, userId: id })),
    })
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
