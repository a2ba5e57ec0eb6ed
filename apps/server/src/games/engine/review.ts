import { AppError } from '@champion/shared/errors'
import type { Verdict } from '@champion/shared/play'
import type { Actor } from '../../platform/actor.ts'
import type { Deps, Scope } from '../../platform/deps.ts'
import { type Play, type PlayResult, resultOf } from './play.rules.ts'
import { loadPlay } from './play.store.ts'

export interface ReviewedQuestion {
  position: number
  text: string
  category: string
  options: string[]
  correctChoice: number
  explanation: string | null
  choice: number | null
  verdict: Verdict
  /** The choice is not the key, and counts as right after a report. */
  wasAccepted: boolean
  report: { outcome: string | null } | null
}

export interface Review extends PlayResult {
  questions: ReviewedQuestion[]
}

/** A play of this player whose verdicts may be shown: a contest's stay hidden until its close. */
export async function loadEndedPlay(deps: Deps, actor: Actor, playId: string): Promise<Play> {
  const play = await loadPlay(deps, playId)
  if (play?.userId !== actor.userId) throw new AppError('PLAY_NOT_FOUND')
  if (play.status === 'running' || (await isAwaitingResults(deps, play)))
    throw new AppError('PLAY_NOT_FINISHED')
  return play
}

async function isAwaitingResults({ db }: Scope, play: Play): Promise<boolean> {
  return (
    play.kind === 'contest' &&
    (await db.contestEntry.count({ where: { playId: play.id, outcome: null } })) > 0
  )
}

/** Only the questions that were asked: the rest stay unknown. */
export function reviewedQuestions(
  play: Pick<Play, 'questions' | 'answers'>,
): Omit<ReviewedQuestion, 'report'>[] {
  return play.questions.flatMap(({ text, category, options, answerIndex, explanation }, index) => {
    const answer = play.answers[index]
    if (!answer) return []
    const { choice, verdict, wasAccepted = false } = answer
    return [
      {
        position: index + 1,
        text,
        category,
        options,
        correctChoice: answerIndex,
        explanation,
        choice,
        verdict,
        wasAccepted,
      },
    ]
  })
}

export async function reviewPlay(
  deps: Deps,
  actor: Actor,
  kind: Play['kind'],
  playId: string,
): Promise<Review> {
  const play = await loadEndedPlay(deps, actor, playId)
  if (play.kind !== kind) throw new AppError('PLAY_NOT_FOUND')
  const reports = await deps.db.questionReport.findMany({ where: { playId } })
  const questions = reviewedQuestions(play).map((question) => {
    const report = reports.find(({ position }) => position === question.position)
    return { ...question, report: report ? { outcome: report.outcome } : null }
  })
  // What was really paid: a report can add a win, and a cancelled contest pays none.
  const paid = await deps.db.play.findUniqueOrThrow({
    where: { id: playId },
    select: { reward: true },
  })
  return { ...resultOf(play), ...paid, questions }
}

/** The plays whose verdicts are known to their player. */
export const REVEALED = {
  status: { not: 'running' as const },
  OR: [{ kind: 'prize' as const }, { contestEntry: { outcome: { not: null } } }],
}

/** Reads the JSON columns of a row from Prisma. */
export function sheetOf(row: {
  questions: unknown
  answers: unknown
}): Pick<Play, 'questions' | 'answers'> {
  return row as Pick<Play, 'questions' | 'answers'>
}
