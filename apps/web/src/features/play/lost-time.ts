import { extraMsFor, type LiveQuestion, QUESTION_MS } from '@champion/shared/play'

/** A round trip on 3G, which nobody needs explained. */
const UNNOTICED_MS = 2000

export const lateAnswer = (position: number): string =>
  `Votre réponse à la question ${position} nous est parvenue après la fin du temps, à cause du réseau : elle ne compte pas.`

export const missedQuestion = (position: number): string =>
  `Le temps de la question ${position} s’est écoulé pendant votre absence : elle compte comme manquée.`

/** Why a question arrives with less than its time, if it does. */
export function shortenedQuestion({
  position,
  remainingMs,
  display,
}: LiveQuestion): string | undefined {
  if (remainingMs === 0) return missedQuestion(position)
  return remainingMs < QUESTION_MS + extraMsFor(display) - UNNOTICED_MS
    ? 'Le chrono de cette question a continué de tourner pendant l’interruption.'
    : undefined
}
