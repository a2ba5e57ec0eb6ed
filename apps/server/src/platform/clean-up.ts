import { addMs, DAY } from '@champion/shared/time'
import type { Scope } from './deps.ts'

/** Deletes what has expired or served its purpose. */
export async function cleanUp({ db, clock }: Scope): Promise<void> {
  const now = clock.now()
  const olderThan = (days: number): { lt: Date } => ({ lt: addMs(now, -days * DAY) })
  await db.session.deleteMany({ where: { expiresAt: { lt: now } } })
  await db.linkToken.deleteMany({ where: { expiresAt: { lt: now } } })
  await db.signup.deleteMany({ where: { createdAt: olderThan(7), tokens: { none: {} } } })
  await db.request.deleteMany({ where: { expiresAt: { lt: now } } })
  await db.rateLimit.deleteMany({ where: { resetsAt: { lt: now } } })
  await db.outboxMessage.deleteMany({ where: { hasFailed: false, doneAt: olderThan(1) } })
  await db.outboxMessage.deleteMany({ where: { doneAt: olderThan(30) } })
  await db.botPrompt.deleteMany({ where: { createdAt: olderThan(30) } })
  await db.questionView.deleteMany({ where: { seenAt: olderThan(90) } })
  await db.identityTrace.updateMany({
    where: { seenUntil: { lt: now } },
    data: { seen: [], seenUntil: null },
  })
  // Telegram stops resending an update after a day. Other keys are few, and some guard for months.
  await db.onceKey.deleteMany({
    where: { key: { startsWith: 'update:' }, createdAt: olderThan(7) },
  })
}
