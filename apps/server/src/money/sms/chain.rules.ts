import { addMs, HOUR } from '@champion/shared/time'
import type { ForwardedSms, SmsChain } from '../../platform/database/generated/client.ts'

export type Move = Pick<ForwardedSms, 'id' | 'balance' | 'follows' | 'sentAt'>
export type Position = Pick<SmsChain, 'balance' | 'heldAt'>
export type Walk = Position & { linked: string[] }

/** How far a message may precede the one that it follows. An older one is a guess lying in wait. */
const OVERTAKES_MS = 6 * HOUR
/** Each waiting message may be a guess, though after a lost one the real ones make a single run. */
export const MOST_WAITING = { runs: 20, messages: 100 }

/** Follows the balance through the messages that wait, which are given oldest first. */
export function walkForward(from: Position, waiting: readonly Move[], arrivedId?: string): Walk {
  const walk: Walk = { balance: from.balance, heldAt: from.heldAt, linked: [] }
  const left = new Set(waiting)
  for (;;) {
    const earliest = addMs(walk.heldAt, -OVERTAKES_MS)
    const next = [...left].find(
      ({ id, follows, sentAt }) =>
        follows.includes(walk.balance) && (id === arrivedId || sentAt >= earliest),
    )
    if (!next || next.balance === null) return walk
    left.delete(next)
    walk.linked.push(next.id)
    walk.balance = next.balance
    walk.heldAt = next.sentAt
  }
}

/**
 * The messages that lead to a balance that an owner has read on the account. It stops on reaching
 * the balance known before, and wherever two messages claim the same step.
 */
export function walkBack(
  to: bigint,
  known: bigint | undefined,
  waiting: readonly Move[],
): string[] {
  const linked: string[] = []
  for (let balances = [to]; ;) {
    const sought = balances
    const [last, rival] = waiting.filter(
      ({ id, balance }) => balance !== null && sought.includes(balance) && !linked.includes(id),
    )
    if (!last || rival) return linked
    linked.push(last.id)
    balances = last.follows
    if (known !== undefined && balances.includes(known)) return linked
  }
}

export function looksLikeGuessing(waiting: readonly Move[]): boolean {
  const ends = new Set(waiting.map(({ balance }) => balance))
  const runs = waiting.filter(({ follows }) => !follows.some((balance) => ends.has(balance)))
  return runs.length > MOST_WAITING.runs || waiting.length > MOST_WAITING.messages
}
