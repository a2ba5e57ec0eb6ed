import type { Entry } from '../../ledger/post.ts'

/** `restake` takes a refunded stake back, when a report turns the play into a win. */
type PlayEvent = 'fee' | 'reward' | 'refund' | 'restake'

/** Names an entry that a play can have once, whether at its end, at a close or after a report. */
export function playEntry(
  event: PlayEvent,
  { id, userId }: { id: string; userId: string },
): Pick<Entry, 'key' | 'subject' | 'userId'> {
  return { key: `${event}:${id}`, subject: { kind: 'play', id }, userId }
}
