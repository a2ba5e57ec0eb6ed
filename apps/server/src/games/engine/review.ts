import { AppError } from '@champion/shared/errors'
import type { Verdict } from '@champion/shared/play'
import type { Displayed, QuestionContent } from '@champion/shared/question'
import { displayed } from '../../bank/questions/content.ts'
import type { Actor } from '../../platform/actor.ts'
import type { Deps, Tx } from '../../platform/deps.ts'
import type { GameMode } from './game-mode.ts'
import type { Sheet } from './play.row.ts'
import { type Play, type PlayResult, resultOf } from './play.rules.ts'
import { loadPlay } from './play.store.ts'

export interface ReviewedQuestion extends Omit<Displayed<QuestionContent>, 'answerIndex'> {
  position: number
  correctChoice: number
  choice: number | null
  verdict: Verdict
  /** The choice is not the key, and counts as right after a report. */
  wasAccepted: boolean
  report: { outcome: string | null } | null
}

export interface Review extends PlayResult {
  questions: ReviewedQuestion[]
}

/** A play of this player whose verdicts may be shown. */
export async function loadEndedPlay(deps: Deps, actor: Actor, playId: string): Promise<Play> {
  const play = await loadPlay(deps, playId)
  if (play?.userId !== actor.userId) throw new AppError('PLAY_NOT_FOUND')
  if (play.status === 'running' || play.keysShown === 'withheld')
    throw new AppError('PLAY_NOT_FINISHED')
  return play
}

/** For a mode that withheld them. */
export async function releaseKeys({ db }: Tx, playId: string): Promise<void> {
  await db.play.updateMany({
    where: { id: playId, keysShown: 'withheld' },
    data: { keysShown: 'atEnd' },
  })
}

/** Only the questions that were asked: the rest stay unknown. */
export function reviewedQuestions(play: Sheet): Omit<ReviewedQuestion, 'report'>[] {
  return play.questions.flatMap((question, index) => {
    const answer = play.answers[index]
    if (!answer) return []
    const { answerIndex: correctChoice, ...content } = displayed(question)
    const { choice, verdict, wasAccepted = false } = answer
    return { position: index + 1, ...content, correctChoice, choice, verdict, wasAccepted }
  })
}

export async function reviewPlay(
  deps: Deps,
  actor: Actor,
  mode: GameMode,
  playId: string,
): Promise<Review> {
  const play = await loadEndedPlay(deps, actor, playId)
  if (play.kind !== mode.kind) throw new AppError('PLAY_NOT_FOUND')
  const reports = await deps.db.questionReport.findMany({ where: { playId } })
  const questions = reviewedQuestions(play).map((question) => {
    const report = reports.find(({ position }) => position === question.position)
    return { ...question, report: report ? { outcome: report.outcome } : null }
  })
  // What was really paid: a report can add a win, and a perfect play can be refunded.
  const { reward } = await deps.db.play.findUniqueOrThrow({
    where: { id: playId },
    select: { reward: true },
  })
  return { ...resultOf(play, reward), questions }
}

/** The plays whose verdicts are known to their player. */
export const REVEALED = {
  status: { not: 'running' },
  keysShown: { not: 'withheld' },
} as const
