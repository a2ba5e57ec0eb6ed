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

/** Records, once, the answer that was given before the app had started. */
export function useEarlyAnswer(opening?: Series): void {
  const isRecorded = useRef(false)
  useEffect(() => {
    const choice = opening?.choices[0]
    if (!opening || choice === undefined || isRecorded.current) return
    isRecorded.current = true
    const { category, questions } = opening
    answerNext({ category, questions, choices: [] }, choice)
  }, [opening])
}
