import { type LiveQuestion, PAUSE_MS } from '@champion/shared/play'
import { useEffect, useEffectEvent, useRef, useState } from 'react'
import { insist } from '../../api/insist.ts'
import type { Reply, RunningPlay } from '../../api/running-play.ts'
import { startStopwatch, type Stopwatch, useElapsed } from '../../ui/use-elapsed.ts'
import { lateAnswer, missedQuestion, shortenedQuestion } from './lost-time.ts'

interface PlayOptions<Sent extends Reply> extends RunningPlay<Sent> {
  onReply: (reply: Sent) => void
}

interface Turn {
  question: LiveQuestion
  /** Started when the question arrived. */
  stopwatch: Stopwatch
  /** Explains time or a question lost to the network. */
  note?: string
  locked?: { choice: number | null; leftMs: number; correctChoice?: number; isRetrying?: boolean }
}

const TICK_MS = 200

const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

export function useTimedPlay<Sent extends Reply>(
  options: PlayOptions<Sent>,
): Turn & { leftMs: number; choose: (choice: number) => void } {
  const [turn, setTurn] = useState<Turn>(() => {
    const { question, lostPosition } = options.open
    const note =
      shortenedQuestion(question) ?? (lostPosition ? missedQuestion(lostPosition) : undefined)
    return { question, stopwatch: startStopwatch(), note }
  })
  const { question, stopwatch, locked } = turn
  const elapsed = useElapsed(stopwatch, TICK_MS)
  const leftMs =
    locked?.leftMs ?? Math.max(0, question.remainingMs - Math.max(0, elapsed - question.startsInMs))
  const answeredPosition = useRef(0)
  const isMounted = useRef(false)

  /** Repeating an answer is safe: the server gives its first reply again. */
  function deliver(choice: number | null): Promise<Sent> {
    return insist(
      () => options.send({ playId: options.open.playId, position: question.position, choice }),
      {
        shouldGoOn: () => isMounted.current,
        onSlow: () => setTurn({ ...turn, locked: { choice, leftMs, isRetrying: true } }),
      },
    )
  }

  async function answer(choice: number | null): Promise<void> {
    if (answeredPosition.current >= question.position) return
    answeredPosition.current = question.position
    setTurn({ ...turn, locked: { choice, leftMs } })
    const reply = await deliver(choice)
    if (!isMounted.current) return
    const arrival = startStopwatch()
    const isLate = reply.isLate ?? (choice !== null && reply.verdict === 'timeout')
    const wasUnseen = question.remainingMs === 0
    const loss = isLate ? lateAnswer(question.position) : wasUnseen ? turn.note : undefined
    setTurn({
      ...turn,
      note: loss ?? turn.note,
      locked: {
        choice: reply.verdict === 'timeout' ? null : choice,
        leftMs,
        correctChoice: reply.correctChoice,
      },
    })
    options.onReply(reply)
    await wait(reply.next?.startsInMs ?? PAUSE_MS)
    if (!isMounted.current) return
    if (!reply.next) return options.onEnd(reply, loss)
    setTurn({
      question: reply.next,
      stopwatch: arrival,
      note: loss ?? shortenedQuestion(reply.next),
    })
  }

  const choose = (choice: number | null): void => void answer(choice).catch(options.onRefused)
  const checkTime = useEffectEvent(() => {
    // Timing out a hidden page would start the next question's clock with nobody looking.
    if (leftMs === 0 && !document.hidden) choose(null)
  })
  useEffect(() => {
    const timer = setInterval(() => checkTime(), TICK_MS)
    return () => clearInterval(timer)
  }, [])
  useEffect(() => {
    isMounted.current = true
    return () => void (isMounted.current = false)
  }, [])

  return { ...turn, leftMs, choose }
}
