import { type Entry, post } from '../ledger/post.ts'
import { type Deps, inTransaction } from '../platform/deps.ts'

/** Books an entry that no use case is behind. */
export function book(deps: Deps, entry: Omit<Entry, 'subject'>) {
  const subject = { kind: 'account', id: entry.userId } as const
  return inTransaction(deps, (scope) => post(scope, { subject, ...entry }))
}
