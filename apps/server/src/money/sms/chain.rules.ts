import type { ForwardedSms } from '../../platform/database/generated/client.ts'

export type Move = Pick<ForwardedSms, 'id' | 'balance' | 'follows'>

export interface Walk {
  linked: string[]
  balance: bigint
}

/** Follows the balance through the messages that wait, which are given oldest first. */
export function walkForward(from: bigint, waiting: readonly Move[]): Walk {
  const walk: Walk = { linked: [], balance: from }
  const left = new Set(waiting)
  for (;;) {
    const next = [...left].find(({ follows }) => follows.includes(walk.balance))
    if (!next || next.balance === null) return walk
    left.delete(next)
    walk.linked.push(next.id)
    walk.balance = next.balance
  }
}

/**
 * The messages that lead to a balance that an owner has read on the account. It stops at the
 * balance known before, and wherever two messages claim the same step.
 */
export function walkBack(
  to: bigint,
  known: bigint | undefined,
  waiting: readonly Move[],
): string[] {
  const linked: string[] = []
  for (let balances = [to]; known === undefined || !balances.includes(known);) {
    const sought = balances
    const [last, rival] = waiting.filter(
      ({ id, balance }) => balance !== null && sought.includes(balance) && !linked.includes(id),
    )
    if (!last || rival) break
    linked.push(last.id)
    balances = last.follows
  }
  return linked
}

/** After a lost message, the real ones still follow each other. Each guess starts a run of its own. */
export function countRuns(waiting: readonly Move[]): number {
  const ends = new Set(waiting.map(({ balance }) => balance))
  return waiting.filter(({ follows }) => !follows.some((balance) => ends.has(balance))).length
}
