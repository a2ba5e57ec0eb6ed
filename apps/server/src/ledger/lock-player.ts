import { AppError } from '@champion/shared/errors'
import type { User } from '../platform/database/generated/client.ts'
import type { Tx } from '../platform/deps.ts'

/**
 * Holds a player's row until the transaction ends, and returns it as it then stands. Take it
 * before any other lock, so that two transactions never wait for each other. Raising `version`
 * sends a play that is starting at the same moment back to read the player again.
 */
export async function lockPlayer({ db }: Tx, userId: string): Promise<User> {
  const [player] = await db.user.updateManyAndReturn({
    where: { id: userId, closedAt: null },
    data: { version: { increment: 1 } },
  })
  if (!player) throw new AppError('ACCOUNT_CLOSED')
  return player
}

export function lockEvenIfClosed({ db }: Tx, id: string): Promise<User> {
  return db.user.update({ where: { id }, data: { version: { increment: 1 } } })
}

/**
 * Locks the player who owns a row, then reads the row again, since it may have changed while
 * waiting. If a merge gave it to another player meanwhile, that one is locked instead.
 */
export async function lockOwnerOf<Row extends { userId: string }>(
  scope: Tx,
  read: () => Promise<Row | null>,
): Promise<Row> {
  let lockedId: string | undefined
  for (;;) {
    const row = await read()
    if (!row) throw new AppError('NOT_FOUND')
    if (row.userId === lockedId) return row
    lockedId = row.userId
    await lockEvenIfClosed(scope, lockedId)
  }
}
