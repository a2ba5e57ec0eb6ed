import { useEffect, useEffectEvent, useRef, useState } from 'react'
import { useNavigate } from 'react-router'
import { isTransient, problemOf, toastError } from '../../api/errors.ts'
import { newRequestId } from '../../api/request-id.ts'
import { playerSlot } from '../../api/storage.ts'
import { api, type Inputs, type Outputs } from '../../api/trpc.ts'
import { toast } from '../../ui/toast.tsx'

export type PlayResult = NonNullable<Outputs['quiz']['answer']['result']>
export type StartTerms = Omit<Inputs['quiz']['start'], 'requestId'>

type Stage =
  | { name: 'resuming' | 'idle' | 'starting' }
  | { name: 'birthDate'; terms: StartTerms }
  | { name: 'playing'; open: Outputs['quiz']['start'] }
  | { name: 'finished'; playId: string; result: PlayResult }

export interface Quiz {
  stage: Stage
  start: (terms: StartTerms) => void
  resume: () => void
  finish: (playId: string, result: PlayResult) => void
  reset: () => void
}

/** The play whose result has not been shown yet, as when its last reply was lost. */
const unseenPlay = playerSlot<string>('unseen-play')

async function findStage(): Promise<Stage> {
  const open = await api.quiz.current.query()
  if (open) return { name: 'playing', open }
  const playId = unseenPlay.read()
  const result = playId && (await api.quiz.review.query({ playId }).catch(() => null))
  return playId && result ? { name: 'finished', playId, result } : { name: 'idle' }
}

export function useQuiz(): Quiz {
  const navigate = useNavigate()
  const [stage, setStage] = useState<Stage>({ name: 'resuming' })
  // Kept until the server answers, so that tapping again after a lost reply pays once.
  const requestId = useRef<string>(null)

  function show(next: Stage): void {
    if (next.name === 'playing') unseenPlay.write(next.open.playId)
    if (next.name === 'finished') unseenPlay.clear()
    setStage(next)
  }

  function refuse(error: unknown, terms: StartTerms): void {
    const { code, message } = problemOf(error)
    if (!isTransient(error)) requestId.current = null
    setStage(code === 'BIRTH_DATE_REQUIRED' ? { name: 'birthDate', terms } : { name: 'idle' })
    if (code === 'INSUFFICIENT_BALANCE') {
      toast({ title: 'Solde insuffisant', text: message, tone: 'bad' })
      void navigate('/payment')
    } else if (code !== 'BIRTH_DATE_REQUIRED') {
      toastError(error, 'La partie n’a pas pu commencer')
    }
  }

  function start(terms: StartTerms): void {
    setStage({ name: 'starting' })
    requestId.current ??= newRequestId()
    api.quiz.start.mutate({ ...terms, requestId: requestId.current }).then(
      (open) => {
        requestId.current = null
        show({ name: 'playing', open })
      },
      (error: unknown) => refuse(error, terms),
    )
  }

  const resume = (): void => void findStage().then(show, () => setStage({ name: 'idle' }))
  const resumeOnArrival = useEffectEvent(resume)
  useEffect(() => resumeOnArrival(), [])

  return {
    stage,
    start,
    resume,
    finish: (playId, result) => show({ name: 'finished', playId, result }),
    reset: () => setStage({ name: 'idle' }),
  }
}
