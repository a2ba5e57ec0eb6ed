import { AppError } from '@champion/shared/errors'
import { DAY } from '@champion/shared/time'
import { editable } from '../../bank/questions/search-questions.ts'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { notify } from '../../people/inbox/notify.ts'
import type { Actor, Admin } from '../../platform/actor.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { enforceLimit, type Limit } from '../../platform/rate-limit.ts'
import { alertAdmins } from '../../site/alerts/alert-admins.ts'
import { audit } from '../../site/audit/audit.service.ts'
import { findAttempt } from './attempts.ts'

const FLAGS: Limit = { name: 'question-flag', max: 15, windowMs: DAY }

export interface FlaggedQuestion extends ReturnType<typeof editable> {
  id: string
  comments: string[]
  papers: string[]
}

/** The admins hear of a question's first report only. */
export async function flagQuestion(
  deps: Deps,
  { userId }: Actor,
  { attemptId, position, comment }: { attemptId: string; position: number; comment: string },
): Promise<void> {
  const { paper, questions } = await findAttempt(deps, userId, attemptId)
  const question = questions[position - 1]
  if (!question) throw new AppError('NOT_FOUND')
  await enforceLimit(deps, FLAGS, userId)
  await inTransaction(deps, async (scope) => {
    await lockPlayer(scope, userId)
    const key = { userId, questionId: question.id }
    const isKnown = (await scope.db.questionFlag.count({ where: { questionId: question.id } })) > 0
    await scope.db.questionFlag.upsert({
      where: { userId_questionId: key },
      create: { ...key, comment, createdAt: scope.clock.now() },
      update: { comment },
    })
    if (isKnown) return
    const notice = {
      title: 'Une question d’épreuve est signalée',
      text: `${paper.title}, question ${position} : ${comment}`,
      link: { label: 'Ouvrir les épreuves', path: '/admin/epreuves' },
    }
    await alertAdmins(scope, notice, userId)
  })
}

export async function listFlaggedQuestions({ db }: Scope): Promise<FlaggedQuestion[]> {
  const questions = await db.question.findMany({
    where: { flags: { some: {} } },
    include: {
      flags: { orderBy: { createdAt: 'asc' }, take: 10 },
      papers: { include: { paper: true } },
    },
    orderBy: { flags: { _count: 'desc' } },
    take: 50,
  })
  return questions.map((question) => ({
    id: question.id,
    ...editable(question),
    comments: question.flags.map(({ comment }) => comment),
    papers: question.papers.map(({ paper }) => paper.title),
  }))
}

export function settleFlags(
  deps: Deps,
  admin: Admin,
  { id: questionId, wasFaulty }: { id: string; wasFaulty: boolean },
): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const flags = await scope.db.questionFlag.findMany({
      where: { questionId },
      include: { question: true },
    })
    const userIds = flags.map(({ userId }) => userId)
    const { count } = await scope.db.questionFlag.deleteMany({
      where: { questionId, userId: { in: userIds } },
    })
    if (!flags[0] || count === 0) throw new AppError('ALREADY_SETTLED')
    const asked = `« ${flags[0].question.text} »`
    const notice = {
      title: 'Réponse à votre signalement',
      text: wasFaulty
        ? `Merci ! La question ${asked} était bien fautive. Les copies déjà rendues gardent leur note.`
        : `Nous avons relu la question ${asked} : elle reste telle quelle.`,
    }
    await notify(scope, userIds, notice, 'news')
    const summary = `Signalement ${wasFaulty ? 'retenu' : 'classé'} : ${asked}`
    await audit(scope, admin, { action: 'papers.settleFlags', targetId: questionId, summary })
  })
}
