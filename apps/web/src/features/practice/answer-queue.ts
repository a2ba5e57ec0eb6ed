import { newRequestId } from '../../api/request-id.ts'
import { api } from '../../api/trpc.ts'
import { queueWork, sendWork } from '../../api/unsent-work.ts'
import { packSlot, savedSubjects } from './packs.ts'
import { unfinished } from './series.ts'

interface QueuedAnswer {
  id: string
  questionId: string
  answer: string
  /** By the phone's copy of the question. */
  wasRight?: boolean
  /** By the phone's clock. Only its distance from the moment of sending is used. */
  at: number
}

const BATCH = 100

export function queueAnswer(given: Omit<QueuedAnswer, 'id' | 'at'>): boolean {
  const id = newRequestId()
  return queueWork('answer', id, { ...given, id, at: Date.now() })
}

/** For the answers that release 0.1 queued, which carry no verdict. */
function verdictOfCopy({ questionId, answer }: Omit<QueuedAnswer, 'at'>): boolean | undefined {
  const packs = savedSubjects().flatMap((category) => packSlot(category).read() ?? [])
  const copy = [...(unfinished.read()?.questions ?? []), ...packs].find(
    ({ id, options }) => id === questionId && options.includes(answer),
  )
  return copy && copy.answer === answer
}

/** Each answer has its own id, so sending one twice counts it once. */
export function sendAnswers(): Promise<boolean> {
  return sendWork<QueuedAnswer>('answer', BATCH, (batch, as) =>
    api.practice.record.mutate(
      {
        answers: batch.map(({ at, ...answer }) => ({
          ...answer,
          wasRight: answer.wasRight ?? verdictOfCopy(answer),
          ageMs: Date.now() - at,
        })),
      },
      as,
    ),
  )
}
