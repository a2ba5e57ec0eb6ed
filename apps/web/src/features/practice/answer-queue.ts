import { useEffect } from 'react'
import { problemOf } from '../../api/errors.ts'
import { newRequestId } from '../../api/request-id.ts'
import { useSession } from '../../api/session.ts'
import { playerSlot } from '../../api/storage.ts'
import { api, trpc } from '../../api/trpc.ts'
import { createStore, useStore } from '../../ui/store.ts'
import { useOnline } from '../../ui/use-online.ts'

interface QueuedAnswer {
  id: string
  questionId: string
  answer: string
  /** By the phone's clock. Only its distance from the moment of sending is used. */
  at: number
}

const BATCH = 100
const RETRY_MS = 20_000

const queue = playerSlot<QueuedAnswer[]>('practice-answers')
const additions = createStore(0)

/** Returns false when the phone cannot keep it; it is still sent while the page stays open. */
export function queueAnswer(questionId: string, answer: string): boolean {
  const isSaved = queue.write([
    ...(queue.read() ?? []),
    { id: newRequestId(), questionId, answer, at: Date.now() },
  ])
  additions.set(additions.get() + 1)
  return isSaved
}

/** Each answer has its own id, so sending one twice counts it once. Returns whether any left. */
async function sendQueued(): Promise<boolean> {
  const batch = (queue.read() ?? []).slice(0, BATCH)
  if (batch.length === 0) return false
  try {
    await api.practice.record.mutate({
      answers: batch.map(({ at, ...answer }) => ({ ...answer, ageMs: Date.now() - at })),
    })
  } catch (error) {
    // Only a batch that can never be accepted is dropped.
    if (problemOf(error).code !== 'INVALID_INPUT') return false
  }
  const remaining = (queue.read() ?? []).filter(({ id }) => !batch.some((sent) => sent.id === id))
  if (remaining.length > 0) queue.write(remaining)
  else queue.clear()
  await sendQueued()
  return true
}

/** Sends practice as it is done, and what was done offline as soon as the network is back. */
export function usePracticeSync(): void {
  const canSend = [useSession() === 'signedIn', useOnline()].every(Boolean)
  const added = useStore(additions)
  const utils = trpc.useUtils()
  useEffect(() => {
    if (!canSend) return undefined
    const send = (): void =>
      void sendQueued().then(async (wasSent) => {
        if (wasSent)
          await Promise.all([utils.statistics.invalidate(), utils.practice.today.invalidate()])
      })
    send()
    const timer = setInterval(send, RETRY_MS)
    return () => clearInterval(timer)
  }, [canSend, added, utils])
}
