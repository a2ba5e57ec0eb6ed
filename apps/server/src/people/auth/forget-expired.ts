import { olderThan } from '../../platform/clean-up.ts'
import type { Scope } from '../../platform/deps.ts'

export async function forgetExpiredSignIns(scope: Scope): Promise<void> {
  const { db, clock } = scope
  await db.session.deleteMany({ where: { expiresAt: { lt: clock.now() } } })
  await db.linkToken.deleteMany({ where: { expiresAt: { lt: clock.now() } } })
  await db.signup.deleteMany({ where: { createdAt: olderThan(scope, 7), tokens: { none: {} } } })
}
