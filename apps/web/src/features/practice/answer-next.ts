import { useEffect, useRef } from 'react'
import { queueAnswer } from './answer-queue.ts'
import type { Series } from './correct-series.ts'
import { unfinished } from './series.ts'

/** Returns the series with one more answer, and whether the phone could keep that answer. */
export function answerNext(series: Series, choice: number): [Series, boolean] {
  const question = series.questions[series.choices.length]
  const answer = question?.options[choice]
  if (!question || answer === undefined) return [series, true]
  const next = { ...series, choices: [...series.choices, choice] }
  unfinished.write(next)
  return [
    next,
    queueAnswer({ questionId: question.id, answer, wasRight: answer === question.answer }),
  ]
}

/** Records, once, the answers that were given before the app had started. */
export function useEarlyAnswers(opening?: Series): void {
  const isRecorded = useRef(false)
  useEffect(() => {
    if (!opening || isRecorded.current) return
    isRecorded.current = true
    const { category, questions, choices } = opening
    for (const [place, choice] of choices.entries())
      answerNext({ category, questions, choices: choices.slice(0, place) }, choice)
  }, [opening])
}
