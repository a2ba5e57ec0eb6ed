import { randomUUID } from 'node:crypto'
import { AppError } from '@champion/shared/errors'
import { MAX_PAPER_QUESTIONS } from '@champion/shared/papers'
import type { QuestionDraft, SkippedItem } from '../../bank/formats/question-draft.ts'
import {
  answerOf,
  categorySpeller,
  conflictWith,
  NO_CATEGORY,
} from '../../bank/questions/import-questions.ts'
import { type QuestionRow, toContent } from '../../bank/questions/question-row.ts'
import type { Scope, Tx } from '../../platform/deps.ts'
type Draft = QuestionDraft & { where: string }

export interface Addition {
  added: QuestionRow[]
  duplicates: number
  skipped: SkippedItem[]
}

/** Sorts out what a paper can take. A question that the bank already has is shared, not copied. */
export async function planAddition(
  scope: Scope,
  paperId: string,
  drafts: Draft[],
): Promise<Addition> {
  const spell = await categorySpeller(scope)
  const own = await scope.db.question.findMany({
    where: { papers: { some: { paperId } } },
    select: { fingerprint: true },
  })
  const taken = new Set(own.map(({ fingerprint }) => fingerprint))
  const rows = drafts
    .slice(0, 10 * MAX_PAPER_QUESTIONS)
    .map((draft) => ({ draft, row: toContent(draft, spell(draft.category ?? NO_CATEGORY)) }))
  const stored = await scope.db.question.findMany({
    where: { fingerprint: { in: rows.map(({ row }) => row.fingerprint) } },
  })
  const plan: Addition = { added: [], duplicates: 0, skipped: [] }
  for (const { draft, row } of rows) {
    const known = stored.find(({ fingerprint }) => fingerprint === row.fingerprint)
    const skip = (reason: string): number => plan.skipped.push({ where: draft.where, reason })
    const conflict = known && conflictWith(answerOf(known), draft)
    if (conflict) skip(conflict)
    else if (taken.has(row.fingerprint)) plan.duplicates++
    else if (known && known.pool !== 'practice')
      skip(new AppError('QUESTION_IN_MONEY_POOL').message)
    else if (known?.retiredAt) skip('Cette question a été retirée du service.')
    else if (taken.size >= MAX_PAPER_QUESTIONS) {
      skip(`${new AppError('PAPER_FULL').message} La suite est laissée de côté.`)
      break
    } else {
      taken.add(row.fingerprint)
      plan.added.push(row)
    }
  }
  return plan
}

/** Marked as shown, so the database refuses to move them to a pool that pays. */
export async function appendQuestions(
  { db, clock }: Tx,
  paperId: string,
  rows: QuestionRow[],
): Promise<void> {
  const marks = { pool: 'practice', shownInPractice: true } as const
  await db.question.createMany({
    data: rows.map((row) => ({
      ...row,
      ...marks,
      id: randomUUID(),
      isPaperOnly: true,
      createdAt: clock.now(),
    })),
    skipDuplicates: true,
  })
  const where = {
    fingerprint: { in: rows.map(({ fingerprint }) => fingerprint) },
    pool: marks.pool,
  }
  await db.question.updateMany({ where: { ...where, shownInPractice: false }, data: marks })
  const stored = await db.question.findMany({
    where: { ...where, ...marks },
    select: { id: true, fingerprint: true },
  })
  if (stored.length < rows.length) throw new AppError('QUESTION_IN_MONEY_POOL')
  const { _max } = await db.paperQuestion.aggregate({
    where: { paperId },
    _max: { position: true },
  })
  await db.paperQuestion.createMany({
    data: stored.map(({ id, fingerprint }) => ({
      paperId,
      questionId: id,
      position:
        (_max.position ?? -1) + 1 + rows.findIndex((row) => row.fingerprint === fingerprint),
    })),
  })
}
