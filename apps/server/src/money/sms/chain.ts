import { type Operator, OPERATOR_NAMES } from '@champion/shared/phone'
import { addMs, DAY } from '@champion/shared/time'
import { lockEvent } from '../../ledger/post.ts'
import type { Admin } from '../../platform/actor.ts'
import type { Scope, Tx } from '../../platform/deps.ts'
import { audit } from '../../site/audit/audit.service.ts'
import { type Move, type Walk, walkBack, walkForward } from './chain.rules.ts'

/** A forwarder tries for two days. Past this, a planted guess is no longer waiting for its hour. */
export const WAITS_MS = 3 * DAY

export function lockChain(scope: Tx, operator: Operator): Promise<void> {
  return lockEvent(scope, `sms-chain:${operator}`)
}

export function readWaiting({ db, clock }: Scope, operator: Operator): Promise<Move[]> {
  return db.forwardedSms.findMany({
    where: { operator, link: 'waiting', receivedAt: { gt: addMs(clock.now(), -WAITS_MS) } },
    select: { id: true, balance: true, follows: true },
    orderBy: [{ sentAt: 'asc' }, { id: 'asc' }],
  })
}

async function moveChain(scope: Tx, operator: Operator, { linked, balance }: Walk): Promise<void> {
  const data = { balance, movedAt: scope.clock.now() }
  await scope.db.forwardedSms.updateMany({
    where: { id: { in: linked } },
    data: { link: 'linked' },
  })
  await scope.db.smsChain.upsert({
    where: { operator },
    create: { operator, ...data },
    update: data,
  })
}

/** Needs the chain's lock. */
export async function extendChain(scope: Tx, operator: Operator): Promise<void> {
  const chain = await scope.db.smsChain.findUnique({ where: { operator } })
  if (!chain) return
  const walk = walkForward(chain.balance, await readWaiting(scope, operator))
  if (walk.linked.length > 0) await moveChain(scope, operator, walk)
}

/** Restarts a chain from what the account holds now, in centimes. */
export async function enterBalance(
  scope: Tx,
  admin: Admin,
  operator: Operator,
  balance: bigint,
): Promise<void> {
  await lockChain(scope, operator)
  const chain = await scope.db.smsChain.findUnique({ where: { operator } })
  const linked = walkBack(balance, chain?.balance, await readWaiting(scope, operator))
  await moveChain(scope, operator, { linked, balance })
  await extendChain(scope, operator)
  // Without the figure, which is what keeps a forger out.
  const summary = `Solde ${OPERATOR_NAMES[operator]} saisi`
  await audit(scope, admin, { action: 'settings.update', summary })
}
