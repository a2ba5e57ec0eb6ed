import { AppError } from '@champion/shared/errors'
import type { WrittenQuestion } from '@champion/shared/question'
import { countOf } from '@champion/shared/text'
import { requireDraft } from '../../bank/formats/question-draft.ts'
import { storePictures } from '../../bank/media/pictures.ts'
import {
  assertKeysSettled,
  type ImportReport,
  previewOf,
} from '../../bank/questions/import-questions.ts'
import type { IllustratedFile } from '../../bank/questions/read-questions-apart.ts'
import type { Admin } from '../../platform/actor.ts'
import type { Paper, Question } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { audit } from '../../site/audit/audit.service.ts'
import { IN_SERVICE, ON_SALE } from './access.ts'
import { appendQuestions, planAddition } from './add-questions.ts'

export type PaperDetails = Pick<
  Paper,
  'title' | 'kind' | 'option' | 'minutes' | 'offersNone' | 'isFree'
>

export interface DeskPaper extends Paper {
  questionCount: number
  copies: number
  /** The packs that hold it. */
  packs: { id: string; title: string; isPublished: boolean }[]
}

export async function listDeskPapers({ db }: Scope): Promise<DeskPaper[]> {
  const papers = await db.paper.findMany({
    include: {
      packs: { select: { item: { select: { id: true, title: true, isPublished: true } } } },
      _count: {
        select: {
          questions: { where: IN_SERVICE },
          attempts: { where: { markedAt: { not: null } } },
        },
      },
    },
    orderBy: [{ createdAt: 'desc' }, { starterId: 'asc' }, { id: 'desc' }],
  })
  return papers.map(({ _count, packs, ...paper }) => ({
    ...paper,
    questionCount: _count.questions,
    copies: _count.attempts,
    packs: packs.map(({ item }) => item),
  }))
}

export async function listQuestionRows({ db }: Scope, paperId: string): Promise<Question[]> {
  const rows = await db.paperQuestion.findMany({
    where: { paperId, ...IN_SERVICE },
    include: { question: true },
    orderBy: { position: 'asc' },
  })
  return rows.map(({ question }) => question)
}

export function createPaper(
  deps: Deps,
  admin: Admin,
  details: PaperDetails,
): Promise<{ id: string }> {
  return inTransaction(deps, async (scope) => {
    const { id } = await scope.db.paper.create({
      data: { ...details, createdAt: scope.clock.now() },
    })
    await audit(scope, admin, {
      action: 'papers.create',
      targetId: id,
      summary: `Épreuve « ${details.title} » créée`,
    })
    return { id }
  })
}

/** Runs an edit on an existing paper, and logs what `edit` says it did. */
function editPaper(
  deps: Deps,
  admin: Admin,
  id: string,
  edit: (scope: Tx) => Promise<string>,
): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const { db } = scope
    await db.$executeRaw`SELECT FROM papers WHERE id = ${id}::uuid FOR NO KEY UPDATE`
    const paper = await db.paper.findUnique({ where: { id } })
    if (!paper) throw new AppError('NOT_FOUND')
    const summary = `Épreuve « ${paper.title} » : ${await edit(scope)}`
    if (await db.paper.count({ where: { id, isPublished: true, questions: { none: IN_SERVICE } } }))
      throw new AppError('PAPER_EMPTY')
    await audit(scope, admin, { action: 'papers.edit', targetId: id, summary })
  })
}

export function updatePaper(
  deps: Deps,
  admin: Admin,
  { id, ...data }: Partial<PaperDetails> & { id: string; isPublished?: boolean },
): Promise<void> {
  return editPaper(deps, admin, id, async ({ db }) => {
    // A buyer must get what the item's page showed, and not pay for what is free.
    const sold = await db.paper.findFirst({ where: { id, ...ON_SALE } })
    if (sold && (data.isPublished === false || (data.isFree && !sold.isFree)))
      throw new AppError('PAPER_ON_SALE')
    await db.paper.update({ where: { id }, data })
    return data.isPublished === undefined
      ? 'fiche modifiée'
      : data.isPublished
        ? 'publiée'
        : 'retirée'
  })
}

export function addQuestion(
  deps: Deps,
  admin: Admin,
  { id, ...written }: WrittenQuestion & { id: string },
): Promise<void> {
  const draft = { ...requireDraft(written), where: '' }
  return editPaper(deps, admin, id, async (scope) => {
    const { added, skipped } = await planAddition(scope, id, [draft])
    if (skipped[0]) throw new AppError('INVALID_INPUT', { cause: skipped[0].reason })
    if (added.length === 0) throw new AppError('QUESTION_DUPLICATE')
    await appendQuestions(scope, id, added)
    return 'question ajoutée'
  })
}

/** With no `position`, the question leaves the paper. Papers being sat keep it. */
export function placeQuestion(
  deps: Deps,
  admin: Admin,
  {
    id: paperId,
    questionId,
    position,
  }: { id: string; questionId: string; position: number | null },
): Promise<void> {
  return editPaper(deps, admin, paperId, async (scope) => {
    const ids = (await listQuestionRows(scope, paperId)).map(({ id }) => id)
    if (!ids.includes(questionId)) throw new AppError('NOT_FOUND')
    const others = ids.filter((id) => id !== questionId)
    const order = position === null ? others : others.toSpliced(position, 0, questionId)
    await scope.db.paperQuestion.deleteMany({ where: { paperId, questionId: { in: ids } } })
    await scope.db.paperQuestion.createMany({
      data: order.map((id, place) => ({ paperId, questionId: id, position: place })),
    })
    return position === null ? 'question enlevée' : 'question déplacée'
  })
}

export async function importIntoPaper(
  deps: Deps,
  admin: Admin,
  file: IllustratedFile,
  { id, dryRun, category }: { id: string; dryRun: boolean; category?: string },
): Promise<ImportReport> {
  const drafts = file.questions.map((draft) => ({ ...draft, category: category ?? draft.category }))
  let plan = await planAddition(deps, id, drafts)
  if (!dryRun) {
    assertKeysSettled(file)
    await editPaper(deps, admin, id, async (scope) => {
      plan = await planAddition(scope, id, drafts)
      await storePictures(scope, file.pictures, null)
      await appendQuestions(scope, id, plan.added)
      return `${countOf(plan.added.length, 'question importée', 'questions importées')} (${file.format})`
    })
  }
  const { format, warnings, keyQuestion } = file
  return {
    format,
    warnings,
    keyQuestion,
    imported: plan.added.length,
    duplicates: plan.duplicates,
    skipped: [...file.skipped, ...plan.skipped],
    preview: plan.added.map((row) => ({ ...previewOf(row, file.pictures), pool: 'practice' })),
  }
}
