import { AppError } from '@champion/shared/errors'
import { Prisma, type User } from '../../platform/database/generated/client.ts'
import { queryIds } from '../../platform/database/rows.ts'
import type { Tx } from '../../platform/deps.ts'
import { assertNameAllowed } from './insults.ts'

/** A free one stays reserved until the transaction ends. */
export async function isNicknameFree(scope: Tx, player: User, nickname: string): Promise<boolean> {
  // Twins from before the rule keep theirs, which is why no unique index can hold it.
  if (nickname === player.nickname) return true
  await scope.db
    .$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(nickname_key(${nickname}), 2))`
  const twins = await queryIds(
    scope,
    Prisma.sql`
    SELECT id FROM users
    WHERE nickname_key(nickname) = nickname_key(${nickname}) AND id <> ${player.id}::uuid LIMIT 1`,
  )
  return twins.length === 0
}

export async function assertNicknameUsable(
  scope: Tx,
  player: User,
  nickname: string,
): Promise<void> {
  if (nickname !== player.nickname) await assertNameAllowed(scope, nickname)
  if (!(await isNicknameFree(scope, player, nickname))) throw new AppError('NICKNAME_TAKEN')
}
