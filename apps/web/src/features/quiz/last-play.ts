import { isTransient } from '../../api/errors.ts'
import { forOneQuestion, insist } from '../../api/insist.ts'
import { playerSlot } from '../../api/storage.ts'
import { api, type Outputs } from '../../api/trpc.ts'

export type PlayResult = NonNullable<Outputs['quiz']['answer']['result']>

export interface Finished {
  name: 'finished'
  playId: string
  result: PlayResult
  /** Why it ended as it did, when the network had a part in that. */
  note?: string
}

export type Found =
  | Finished
  | { name: 'playing'; open: Outputs['quiz']['start'] }
  | { name: 'idle' }

/** The play whose result has not been shown yet, as when its last reply was lost. */
export const unseenPlay = playerSlot<string>('unseen-play')
export const lastResult = playerSlot<Finished>('last-result')

const ENDED_WHILE_AWAY = 'Cette partie s’est terminée pendant votre absence.'

/** The running play, or the result of the one that ended out of sight. */
export async function findPlay(): Promise<Found> {
  const open = await insist(() => api.quiz.current.query(), forOneQuestion())
  if (open) return { name: 'playing', open }
  const playId = unseenPlay.read()
  if (!playId) return { name: 'idle' }
  try {
    const { questions, ...result } = await api.quiz.review.query({ playId })
    const isCutShort = questions[questions.length - 1]?.verdict === 'timeout'
    return { name: 'finished', playId, result, note: isCutShort ? ENDED_WHILE_AWAY : undefined }
  } catch (error) {
    if (isTransient(error)) throw error
    unseenPlay.clear()
    return { name: 'idle' }
  }
}
