import { addMs, dayOf, HOUR } from '@champion/shared/time'
import type { Scope } from '../../platform/deps.ts'

/** Each day, this many alerts about players are mailed one by one, and the rest as digests. */
const MAILED_AT_ONCE = 5
const DIGEST_AFTER_MS = 2 * HOUR
const DIGEST_OWED = 'alert-digest-owed'

/** Whether to leave an alert to the next digest. Not a counter, whose row all players would lock. */
export async function gatherAlert({ db, clock }: Scope): Promise<boolean> {
  const createdAt = clock.now()
  const turns = Array.from({ length: MAILED_AT_ONCE }, (_, n) => `alert:${dayOf(createdAt)}:${n}`)
  const taken = await db.onceKey.count({ where: { key: { in: turns } } })
  for (const key of [...turns.slice(taken), DIGEST_OWED]) {
    const { count } = await db.onceKey.createMany({
      data: { key, createdAt },
      skipDuplicates: true,
    })
    if (count === 1 && key !== DIGEST_OWED) return false
  }
  return true
}

/** True for one caller, once the first gathered alert has waited long enough. */
export async function takeOwedDigest({ db, clock }: Scope): Promise<boolean> {
  const { count } = await db.onceKey.deleteMany({
    where: { key: DIGEST_OWED, createdAt: { lte: addMs(clock.now(), -DIGEST_AFTER_MS) } },
  })
  return count === 1
}
