import { addMs, DAY } from '@champion/shared/time'
import type { Scope } from './deps.ts'

export function olderThan({ clock }: Scope, days: number): { lt: Date } {
  return { lt: addMs(clock.now(), -days * DAY) }
}

/** Deletes the platform's rows that have expired or served their purpose. */
export async function cleanUpPlatform(scope: Scope): Promise<void> {
  const { db, clock } = scope
  await db.request.deleteMany({ where: { expiresAt: { lt: clock.now() } } })
  await db.rateLimit.deleteMany({ where: { resetsAt: { lt: clock.now() } } })
  await db.outboxMessage.deleteMany({ where: { hasFailed: false, doneAt: olderThan(scope, 1) } })
  await db.outboxMessage.deleteMany({ where: { doneAt: olderThan(scope, 30) } })
}
