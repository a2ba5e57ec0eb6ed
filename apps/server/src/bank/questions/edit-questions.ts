import { AppError } from '@champion/shared/errors'
import type { Pool } from '@champion/shared/play'
import { POOL_NAMES } from '@champion/shared/pool-names'
import type { WrittenQuestion } from '@champion/shared/question'
import type { Admin } from '../../platform/actor.ts'
import { Prisma, type Question } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { audit } from '../../site/audit/audit.service.ts'
import { requireDraft, tidyText } from '../formats/question-draft.ts'
import { categorySpeller } from './import-questions.ts'
import { STARTER_IN_MONEY_POOL } from './pools.ts'
import { toContent } from './question-row.ts'

export interface QuestionForm extends WrittenQuestion {
  id?: string
  category: string
  pool: Pool
}

async function lockQuestion({ db }: Tx, id: string): Promise<Question> {
  await db.$executeRaw`SELECT FROM questions WHERE id = ${id}::uuid FOR NO KEY UPDATE`
  const question = await db.question.findUnique({ where: { id } })
  if (!question) throw new AppError('NOT_FOUND')
  return question
}

/** Takes questions back from the contests that have not started, which then draw others. */
async function releaseFromContests(
  { db, clock }: Scope,
  where: Prisma.QuestionWhereInput,
): Promise<void> {
  await db.contest.updateMany({
    where: { startsAt: { gt: clock.now() }, questions: { some: where } },
    data: { hasQuestions: false },
  })
  await db.question.updateMany({
    where: { ...where, contest: { startsAt: { gt: clock.now() } } },
    data: { contestId: null },
  })
}

/** A running contest's questions must not reach practice, which shows their answers. */
async function movePool(
  scope: Scope,
  where: Prisma.QuestionWhereInput,
  pool: Pool,
): Promise<number> {
  await releaseFromContests(scope, where)
  if (await scope.db.question.count({ where: { ...where, contestId: { not: null } } })) {
    throw new AppError('QUESTION_IN_RUNNING_CONTEST')
  }
  return (
    await scope.db.question.updateMany({ where: { ...where, contestId: null }, data: { pool } })
  ).count
}

/** The unique fingerprint decides, so a form sent twice at once is refused like any other copy. */
function refuseDuplicate(error: unknown): never {
  const isCopy = error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002'
  throw isCopy ? new AppError('QUESTION_DUPLICATE') : error
}

/** Plays under way keep their own copy, so an edit never changes one. */
export function saveQuestion(
  deps: Deps,
  admin: Admin,
  { id, pool, ...form }: QuestionForm,
): Promise<{ id: string }> {
  const draft = requireDraft(form)
  return inTransaction(deps, async (scope) => {
    const content = toContent(draft, (await categorySpeller(scope))(tidyText(form.category)))
    const before = id ? await lockQuestion(scope, id) : null
    if (before && before.pool !== pool) {
      if (before.shownInPractice) throw new AppError('QUESTION_SHOWN_IN_PRACTICE')
      if (pool === 'contest' && (await scope.db.questionView.count({ where: { questionId: id } })))
        throw new AppError('QUESTION_ALREADY_ASKED')
      await movePool(scope, { id }, pool)
    }
    // Its new subject may be one that contests leave out.
    if (before && before.categoryKey !== content.categoryKey)
      await releaseFromContests(scope, { id })
    const saved = before
      ? await scope.db.question.update({
          where: { id: before.id },
          data: { ...content, rich: content.rich ?? Prisma.DbNull },
        })
      : await scope.db.question.create({ data: { ...content, pool, createdAt: scope.clock.now() } })
    const summary = `Question ${before ? 'modifiée' : 'ajoutée'} (${POOL_NAMES[pool]}) : « ${content.text} »`
    await audit(scope, admin, { action: 'questions.save', targetId: saved.id, summary })
    return { id: saved.id }
  }).catch(refuseDuplicate)
}

export async function retireQuestion(
  scope: Tx,
  admin: Admin,
  id: string,
  isRetired: boolean,
): Promise<void> {
  const { text, retiredAt } = await lockQuestion(scope, id)
  if ((retiredAt !== null) === isRetired) return
  await releaseFromContests(scope, { id })
  await scope.db.question.update({
    where: { id },
    data: { retiredAt: isRetired ? scope.clock.now() : null },
  })
  const summary = `Question ${isRetired ? 'retirée' : 'remise en service'} : « ${text} »`
  await audit(scope, admin, { action: 'questions.retire', targetId: id, summary })
}

export function moveStarterToPractice(deps: Deps, admin: Admin): Promise<{ moved: number }> {
  return inTransaction(deps, async (scope) => {
    const moved = await movePool(scope, STARTER_IN_MONEY_POOL, 'practice')
    await audit(scope, admin, {
      action: 'questions.moveStarter',
      summary: `Questions de départ passées à l’entraînement : ${moved}`,
    })
    return { moved }
  })
}
