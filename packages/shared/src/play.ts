import type { Displayed, QuestionPrompt } from './question.ts'

export const QUESTIONS_PER_PLAY = 5
export const QUESTION_MS = 15_000
/** Added to each question's time on the server, for the network. */
export const GRACE_MS = 3000
/** Between a verdict and the next question's clock. */
export const PAUSE_MS = 1500
/** Added to the time of a question that has one: to download a picture, to read a passage. */
export const EXTRA_MS = { picture: 5000, passage: 30_000 } as const
export const RANKED_PLAYS_PER_DAY = 3

export const VERDICTS = ['correct', 'wrong', 'timeout'] as const
export type Verdict = (typeof VERDICTS)[number]

/** A question as the player gets it: nothing in it tells the right answer. */
export interface LiveQuestion extends Displayed<QuestionPrompt> {
  position: number
  startsInMs: number
  remainingMs: number
}

export function extraMsFor(parts?: { picture?: unknown; passage?: unknown }): number {
  return (parts?.picture ? EXTRA_MS.picture : 0) + (parts?.passage ? EXTRA_MS.passage : 0)
}

export const POOLS = ['prize', 'contest', 'practice'] as const
export type Pool = (typeof POOLS)[number]

export const SUBJECTS = [
  'Mathématiques',
  'Sciences physiques et chimiques',
  'Biologie',
  'Histoire et géographie',
  'Littérature et culture générale',
  'Logique',
] as const

/** The share of right answers above which a player costs more in prizes than they pay in fees. */
export function breakEvenAccuracy(fee: number, prize: number): number {
  return prize <= fee ? 1 : (fee / prize) ** (1 / QUESTIONS_PER_PLAY)
}
