import { AppError } from '@champion/shared/errors'
import { Prisma, type User } from '../../platform/database/generated/client.ts'
import { queryIds } from '../../platform/database/rows.ts'
import type { Tx } from '../../platform/deps.ts'

/** The nickname stays reserved until the transaction ends. */
export async function assertNicknameFree(scope: Tx, player: User, nickname: string): Promise<void> {
  // Twins from before the rule keep theirs, which is why no unique index can hold it.
  if (nickname === player.nickname) return
  await scope.db
    .$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(nickname_key(${nickname}), 2))`
  const twins = await queryIds(
    scope,
    Prisma.sql`
    SELECT id FROM users
    WHERE nickname_key(nickname) = nickname_key(${nickname}) AND id <> ${player.id}::uuid LIMIT 1`,
  )
  if (twins.length > 0) throw new AppError('NICKNAME_TAKEN')
}
