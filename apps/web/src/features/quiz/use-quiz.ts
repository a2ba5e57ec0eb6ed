import { useEffect, useEffectEvent, useRef, useState } from 'react'
import { isTransient, problemOf, toastError } from '../../api/errors.ts'
import { forOneQuestion, insist } from '../../api/insist.ts'
import { api, type Inputs } from '../../api/trpc.ts'
import { useRequestId } from '../../api/use-request-id.ts'
import { navigate, useLocation } from '../../ui/navigation.tsx'
import { toast } from '../../ui/toast.tsx'
import { findPlay, type Finished, type Found, lastResult, unseenPlay } from './last-play.ts'

export type StartTerms = Omit<Inputs['quiz']['start'], 'requestId'>

type Stage =
  | Found
  | { name: 'starting' }
  /** A play is known to be running, and the server has not been reached yet. */
  | { name: 'reconnecting' }
  | { name: 'birthDate'; terms: StartTerms }
  | { name: 'queueing'; terms: StartTerms; until: number; isAsking: boolean }

export interface Quiz {
  stage: Stage
  start: (terms: StartTerms, options?: { needsBirthDate: boolean }) => void
  /** Goes back to the running play, or shows how it ended. */
  resume: () => void
  finish: (finished: Omit<Finished, 'name'>) => void
  reset: () => void
}

const RETRY_MS = 4000
const LONGEST_QUEUE_MS = 120_000

export function useQuiz(): Quiz {
  // A result belongs to its entry in the history, so a reload or Back finds it again.
  const shownId = (useLocation().state as { playId?: string } | null)?.playId
  const [stage, setStage] = useState<Stage>(() => {
    const last = lastResult.read()
    if (unseenPlay.read()) return { name: 'reconnecting' }
    return last && last.playId === shownId ? last : { name: 'idle' }
  })
  const request = useRequestId()
  // A reply has nothing true to say once a later step has begun, or the screen is gone.
  const turns = useRef(0)
  const isMounted = useRef(false)

  function show(next: Found): void {
    if (!isMounted.current) return
    // Kept any longer, the id of a start whose reply was lost would bring this play back.
    if (next.name !== 'idle') request.forget()
    if (next.name === 'playing') unseenPlay.write(next.open.playId)
    if (next.name === 'finished') {
      unseenPlay.clear()
      lastResult.write(next)
      navigate('/quiz', { replace: true, state: { playId: next.playId } })
    }
    setStage((current) => (next.name === 'idle' && current.name === 'finished' ? current : next))
  }

  function refuse(error: unknown, terms: StartTerms, until: number): void {
    const { code, message } = problemOf(error)
    if (!isTransient(error)) request.forget()
    if (code === 'BIRTH_DATE_REQUIRED') return setStage({ name: 'birthDate', terms })
    if (code === 'SERVER_BUSY' && Date.now() < until)
      return setStage({ name: 'queueing', terms, until, isAsking: false })
    setStage({ name: 'idle' })
    if (code === 'INSUFFICIENT_BALANCE') {
      toast({ title: 'Solde insuffisant', text: message, tone: 'bad' })
      navigate('/payment')
    } else if (isTransient(error)) {
      toast({
        title: 'Connexion perdue',
        text: 'Si la partie a commencé, vous pourrez la reprendre ici.',
        tone: 'bad',
      })
    } else toastError(error, 'La partie n’a pas pu commencer')
  }

  function ask(terms: StartTerms, until: number): void {
    const turn = ++turns.current
    const input = { ...terms, requestId: request.idFor(terms) }
    const { shouldGoOn } = forOneQuestion()
    insist(() => api.quiz.start.mutate(input), {
      shouldGoOn: () => turns.current === turn && shouldGoOn(),
    }).then(
      // Even after a cancellation: it has been paid for, and its clock runs.
      (open) => show({ name: 'playing', open }),
      (error: unknown) => turns.current === turn && refuse(error, terms, until),
    )
  }

  const isSearching = useRef(false)
  function search(): void {
    const turn = ++turns.current
    isSearching.current = true
    void findPlay()
      .then(
        (found) => turns.current === turn && show(found),
        () =>
          turns.current === turn &&
          setStage((now) => (now.name === 'starting' ? { name: 'reconnecting' } : now)),
      )
      .finally(() => (isSearching.current = false))
  }

  // Never out of sight: either would start a clock with nobody looking.
  const tryAgain = useEffectEvent(() => {
    if (stage.name === 'queueing' && !stage.isAsking && Date.now() >= stage.until) {
      setStage({ name: 'idle' })
      toast({
        title: 'Aucune place ne s’est libérée',
        text: 'Rien n’a été débité. Réessayez un peu plus tard.',
        tone: 'info',
      })
    } else if (document.hidden) return
    else if (stage.name === 'reconnecting' && !isSearching.current) search()
    else if (stage.name === 'queueing' && !stage.isAsking) {
      setStage({ ...stage, isAsking: true })
      ask(stage.terms, stage.until)
    }
  })
  const searchOnArrival = useEffectEvent(search)
  useEffect(() => {
    isMounted.current = true
    searchOnArrival()
    const timer = setInterval(() => tryAgain(), RETRY_MS)
    const steps = turns
    return () => {
      isMounted.current = false
      steps.current++
      clearInterval(timer)
    }
  }, [])

  return {
    stage,
    start(terms, options) {
      if (options?.needsBirthDate) return setStage({ name: 'birthDate', terms })
      setStage({ name: 'starting' })
      ask(terms, Date.now() + LONGEST_QUEUE_MS)
    },
    resume() {
      setStage({ name: 'starting' })
      search()
    },
    finish: (finished) => show({ name: 'finished', ...finished }),
    reset() {
      turns.current++
      lastResult.clear()
      setStage({ name: 'idle' })
    },
  }
}
