import { AppError } from '@champion/shared/errors'
import { DAY } from '@champion/shared/time'
import { fullName, NAME_FIELDS } from '../../people/account/names.ts'
import type { Actor } from '../../platform/actor.ts'
import type { QuestionReport } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { enforceLimit, type Limit } from '../../platform/rate-limit.ts'
import { alertAdmins } from '../../site/alerts/alert-admins.ts'
import { sheetOf } from '../engine/play.row.ts'
import { loadEndedPlay, type ReviewedQuestion, reviewedQuestions } from '../engine/review.ts'
import { modeOf } from '../modes.ts'

export interface DeskReport extends QuestionReport {
  playerName: string
  score: number
  fee: number
  prize: number
  asked: Omit<ReviewedQuestion, 'report'> | undefined
}

const REPORTS: Limit = { name: 'report', max: 15, windowMs: DAY }

/** One report per question of a play; sending it again changes nothing. */
export async function reportQuestion(
  deps: Deps,
  actor: Actor,
  input: Pick<QuestionReport, 'playId' | 'position' | 'comment'>,
): Promise<void> {
  const play = await loadEndedPlay(deps, actor, input.playId)
  if (!modeOf(play).redress) throw new AppError('PLAY_NOT_FOUND')
  const question = play.questions[input.position - 1]
  if (!question || input.position > play.answers.length) throw new AppError('QUESTION_NOT_OPEN')
  await enforceLimit(deps, REPORTS, actor.userId)
  await inTransaction(deps, async (scope) => {
    const { count } = await scope.db.questionReport.createMany({
      data: {
        ...input,
        userId: actor.userId,
        questionId: question.id,
        createdAt: scope.clock.now(),
      },
      skipDuplicates: true,
    })
    if (count === 0) return
    const notice = {
      title: 'Une question est signalée',
      text: `« ${question.text} »\nCommentaire du joueur : ${input.comment}`,
      link: { label: 'Ouvrir les signalements', path: '/admin/signalements' },
    }
    await alertAdmins(scope, notice, actor.userId)
  })
}

export async function listReports({ db }: Scope, view: 'open' | 'settled'): Promise<DeskReport[]> {
  const reports = await db.questionReport.findMany({
    where: { status: view === 'open' ? 'open' : { not: 'open' } },
    include: { play: true, user: { select: NAME_FIELDS } },
    orderBy: { createdAt: view === 'open' ? 'asc' : 'desc' },
    take: 100,
  })
  return reports.map(({ play, user, ...report }) => ({
    ...report,
    playerName: fullName(user),
    score: play.score,
    fee: play.fee,
    prize: play.prize,
    asked: reviewedQuestions(sheetOf(play))[report.position - 1],
  }))
}
