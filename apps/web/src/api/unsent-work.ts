import { problemOf } from './errors.ts'
import type { Person } from './people.ts'
import { tokenStore } from './session.ts'
import { queuedStore, unsentSlot, unsentSlots } from './storage.ts'

/** Returns false when the phone cannot keep it; it is still sent while the page stays open. */
export function queueWork(kind: string, id: string, work: unknown): boolean {
  const isSaved = unsentSlot(kind, id).write(work)
  queuedStore.set(queuedStore.get() + 1)
  return isSaved
}

/** Refusals that the same work would get again at any later time. */
const FINAL = ['INVALID_INPUT', 'NOT_FOUND', 'ITEM_NOT_OWNED']

/**
 * Sends work of one kind under its owner's token only: the current person's, or `absent`'s. `send`
 * must be safe to repeat. Returns whether any left the queue.
 */
export async function sendWork<Work>(
  kind: string,
  batchSize: number,
  send: (batch: Work[], as: { context: { token: string } }) => Promise<unknown>,
  absent?: Person,
): Promise<boolean> {
  const token = absent ? absent.token : tokenStore.get()
  const slots = unsentSlots<Work>(kind, absent?.id)
  let hasSent = false
  while (token && (absent || token === tokenStore.get()) && slots.length > 0) {
    const batch = slots.splice(0, batchSize)
    // Another tab may have sent some.
    const works = batch.flatMap((slot) => slot.read() ?? [])
    try {
      if (works.length > 0) await send(works, { context: { token } })
    } catch (error) {
      if (!FINAL.includes(problemOf(error).code)) break
    }
    for (const slot of batch) slot.clear()
    hasSent = true
  }
  return hasSent
}
