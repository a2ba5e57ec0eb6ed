import type { User } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import { keyedHash } from '../../platform/secrets.ts'
import { combineStandings } from './standing.ts'

type Identities = Partial<Pick<User, 'email' | 'telegramId'>>

function hashesOf({ secret }: Scope, { email, telegramId }: Identities): string[] {
  return [email && `email:${email}`, telegramId && `telegram:${telegramId}`].flatMap((identity) =>
    identity ? [keyedHash(secret, identity)] : [],
  )
}

/** Keeps a departing player's standing, under hashes that do not give their identity back. */
export async function leaveTraces(scope: Scope, player: User): Promise<void> {
  const { trialsUsed, birthDate, excludedUntil, suspendedAt } = player
  const standing = { trialsUsed, birthDate, excludedUntil, suspendedAt }
  for (const identityHash of hashesOf(scope, player)) {
    await scope.db.identityTrace.upsert({
      where: { identityHash },
      create: { identityHash, ...standing },
      update: standing,
    })
  }
}

/** Gives a player the standing that the identities they have just proved had left behind. */
export async function applyTraces(scope: Scope, player: User, proved: Identities): Promise<User> {
  const traces = await scope.db.identityTrace.findMany({
    where: { identityHash: { in: hashesOf(scope, proved) } },
  })
  let updated = player
  for (const trace of traces) {
    const data = combineStandings(updated, trace)
    updated = await scope.db.user.update({ where: { id: player.id }, data })
  }
  return updated
}
