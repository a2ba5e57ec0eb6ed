import { type Operator, OPERATOR_NAMES } from '@champion/shared/phone'
import { addMs, DAY } from '@champion/shared/time'
import { lockEvent } from '../../ledger/post.ts'
import type { Admin } from '../../platform/actor.ts'
import type { Scope, Tx } from '../../platform/deps.ts'
import { audit } from '../../site/audit/audit.service.ts'
import { looksLikeGuessing, type Move, type Walk, walkBack, walkForward } from './chain.rules.ts'

/** A forwarder tries for two days. Past this, no missing message will come. */
export const WAITS_MS = 3 * DAY

export function lockChain(scope: Tx, operator: Operator): Promise<void> {
  return lockEvent(scope, `sms-chain:${operator}`)
}

export function readWaiting({ db, clock }: Scope, operator: Operator): Promise<Move[]> {
  return db.forwardedSms.findMany({
    where: { operator, link: 'waiting', receivedAt: { gt: addMs(clock.now(), -WAITS_MS) } },
    select: { id: true, balance: true, follows: true, sentAt: true },
    orderBy: [{ sentAt: 'asc' }, { id: 'asc' }],
  })
}

async function moveChain(
  scope: Tx,
  operator: Operator,
  { linked, ...position }: Walk,
): Promise<void> {
  const data = { ...position, movedAt: scope.clock.now() }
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

/** Needs the chain's lock. It stands still while someone may be guessing at the balance. */
export async function extendChain(
  scope: Tx,
  operator: Operator,
  arrivedId?: string,
): Promise<void> {
  const chain = await scope.db.smsChain.findUnique({ where: { operator } })
  const waiting = await readWaiting(scope, operator)
  if (!chain || looksLikeGuessing(waiting)) return
  const walk = walkForward(chain, waiting, arrivedId)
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
  if (looksLikeGuessing(await readWaiting(scope, operator)))
    await scope.db.forwardedSms.updateMany({
      where: { operator, link: 'waiting' },
      data: { link: 'abandoned' },
    })
  const linked = walkBack(balance, chain?.balance, await readWaiting(scope, operator))
  await moveChain(scope, operator, { linked, balance, heldAt: scope.clock.now() })
  await extendChain(scope, operator)
  // Without the figure, which is what keeps a forger out.
  const summary = `Solde ${OPERATOR_NAMES[operator]} saisi`
  await audit(scope, admin, { action: 'settings.update', summary })
}
