import { TO_VERIFY } from '../../money/deposits/deposit-queue.ts'
import type { Scope } from '../../platform/deps.ts'
import type { Count } from '../../transport/metrics.ts'

/** What `/metrics` shows of the work that waits. */
export function gaugesOf({ db }: Scope): Count[] {
  return [
    ['plays_running', 'Plays under way', () => db.play.count({ where: { status: 'running' } })],
    [
      'deposits_pending',
      'Deposits waiting for an admin',
      () => db.deposit.count({ where: TO_VERIFY }),
    ],
    [
      'withdrawals_open',
      'Withdrawals not settled',
      () => db.withdrawal.count({ where: { decidedAt: null } }),
    ],
    [
      'outbox_waiting',
      'Messages not sent yet',
      () => db.outboxMessage.count({ where: { doneAt: null } }),
    ],
    [
      'outbox_failed',
      'Messages given up on',
      () => db.outboxMessage.count({ where: { hasFailed: true } }),
    ],
  ]
}
