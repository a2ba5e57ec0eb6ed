import { AppError } from '@champion/shared/errors'
import { addDays, dayOf } from '@champion/shared/time'
import { lockEvent } from '../../ledger/post.ts'
import type { Decider } from '../../platform/actor.ts'
import type { Scope, Tx } from '../../platform/deps.ts'

const capOf = (decider: Decider): number | null =>
  'role' in decider && decider.role === 'cashier' ? (decider.dailyCap ?? 0) : null

/** What a cashier can still credit or take on today; null for anyone else. */
export async function readCapLeft({ db, clock }: Scope, decider: Decider): Promise<number | null> {
  const cap = capOf(decider)
  if (cap === null) return null
  const { _sum } = await db.capUse.aggregate({
    where: { adminKey: decider.key, day: dayOf(clock.now()) },
    _sum: { amount: true },
  })
  return Math.max(0, cap - (_sum.amount ?? 0))
}

/** Counts money that a cashier puts in a wallet or takes on to send, and refuses past their cap. */
export async function spendCap(
  scope: Tx,
  decider: Decider,
  subjectId: string,
  amount: number,
): Promise<void> {
  const cap = capOf(decider)
  if (cap === null || amount <= 0) return
  // Two decisions on different players share no row.
  await lockEvent(scope, `cap:${decider.key}`)
  const left = (await readCapLeft(scope, decider)) ?? 0
  if (amount > left) throw new AppError('DAILY_CAP_REACHED', { cap, left })
  const use = { adminKey: decider.key, day: dayOf(scope.clock.now()), subjectId }
  await scope.db.capUse.upsert({
    where: { adminKey_day_subjectId: use },
    create: { ...use, amount },
    update: { amount: { increment: amount } },
  })
}

/** For a claim that ends with nothing sent. */
export async function giveCapBack({ db }: Tx, withdrawalId: string): Promise<void> {
  await db.capUse.deleteMany({ where: { subjectId: withdrawalId } })
}

export async function forgetOldCapUses({ db, clock }: Scope): Promise<void> {
  await db.capUse.deleteMany({ where: { day: { lt: addDays(dayOf(clock.now()), -1) } } })
}
