import { useEffect, useEffectEvent, useRef, useState } from 'react'
import { useNavigate } from 'react-router'
import { isTransient, problemOf, toastError } from '../../api/errors.ts'
import { forOneQuestion, insist } from '../../api/insist.ts'
import { playerSlot } from '../../api/storage.ts'
import { api, type Inputs, type Outputs } from '../../api/trpc.ts'
import { useRequestId } from '../../api/use-request-id.ts'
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
  /** Goes back to the running play, or shows how it ended. */
  resume: () => void
  finish: (playId: string, result: PlayResult) => void
  reset: () => void
}

/** The play whose result has not been shown yet, as when its last reply was lost. */
const unseenPlay = playerSlot<string>('unseen-play')

async function findStage(): Promise<Stage> {
  const open = await insist(() => api.quiz.current.query(), forOneQuestion())
  if (open) return { name: 'playing', open }
  const playId = unseenPlay.read()
  const result = playId && (await api.quiz.review.query({ playId }).catch(() => null))
  return playId && result ? { name: 'finished', playId, result } : { name: 'idle' }
}

export function useQuiz(): Quiz {
  const navigate = useNavigate()
  const [stage, setStage] = useState<Stage>({ name: 'resuming' })
  const request = useRequestId()
  // A search for a running play has nothing true to say once a start or another search has begun.
  const turns = useRef(0)

  function show(next: Stage): void {
    // Kept any longer, the id of a start whose reply was lost would bring this play back.
    if (next.name !== 'idle') request.forget()
    if (next.name === 'playing') unseenPlay.write(next.open.playId)
    if (next.name === 'finished') unseenPlay.clear()
    setStage(next)
  }

  function refuse(error: unknown, terms: StartTerms): void {
    const { code, message } = problemOf(error)
    if (!isTransient(error)) request.forget()
    setStage(code === 'BIRTH_DATE_REQUIRED' ? { name: 'birthDate', terms } : { name: 'idle' })
    if (code === 'INSUFFICIENT_BALANCE') {
      toast({ title: 'Solde insuffisant', text: message, tone: 'bad' })
      void navigate('/payment')
    } else if (isTransient(error)) {
      toast({
        title: 'Connexion perdue',
        text: 'Si la partie a commencé, vous pourrez la reprendre ici.',
        tone: 'bad',
      })
    } else if (code !== 'BIRTH_DATE_REQUIRED') {
      toastError(error, 'La partie n’a pas pu commencer')
    }
  }

  function start(terms: StartTerms): void {
    setStage({ name: 'starting' })
    turns.current++
    const input = { ...terms, requestId: request.idFor() }
    insist(() => api.quiz.start.mutate(input), forOneQuestion()).then(
      (open) => show({ name: 'playing', open }),
      (error: unknown) => refuse(error, terms),
    )
  }

  function resume(): void {
    const turn = ++turns.current
    void findStage()
      .catch((): Stage => ({ name: 'idle' }))
      .then((found) => turns.current === turn && show(found))
  }
  const resumeOnArrival = useEffectEvent(resume)
  useEffect(() => resumeOnArrival(), [])

  return {
    stage,
    start,
    resume() {
      setStage({ name: 'starting' })
      resume()
    },
    finish: (playId, result) => show({ name: 'finished', playId, result }),
    reset: () => setStage({ name: 'idle' }),
  }
}
