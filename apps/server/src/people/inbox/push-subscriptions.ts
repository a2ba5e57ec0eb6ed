import { lockPlayer } from '../../ledger/lock-player.ts'
import type { Actor } from '../../platform/actor.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { pushKeys } from '../../platform/push.ts'
import { sha256 } from '../../platform/secrets.ts'

export interface BrowserSubscription {
  endpoint: string
  keys: { p256dh: string; auth: string }
}

/** One per sign-in. A browser belongs to whoever subscribed it last. */
export function subscribeToPush(
  deps: Deps,
  { userId }: Actor,
  token: string,
  { endpoint, keys }: BrowserSubscription,
): Promise<void> {
  const tokenHash = sha256(token)
  return inTransaction(deps, async (scope) => {
    await lockPlayer(scope, userId)
    await scope.db.pushSubscription.deleteMany({ where: { OR: [{ endpoint }, { tokenHash }] } })
    await scope.db.pushSubscription.createMany({
      data: { endpoint, ...keys, userId, tokenHash },
      skipDuplicates: true,
    })
  })
}

export async function unsubscribeFromPush({ db }: Scope, token: string): Promise<void> {
  await db.pushSubscription.deleteMany({ where: { tokenHash: sha256(token) } })
}

export async function readPushStatus(
  scope: Scope,
  token: string,
): Promise<{ publicKey: string; isOn: boolean }> {
  const count = await scope.db.pushSubscription.count({ where: { tokenHash: sha256(token) } })
  return { publicKey: pushKeys(scope).publicKey, isOn: count > 0 }
}
