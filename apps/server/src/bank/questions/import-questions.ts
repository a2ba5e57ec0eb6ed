import { randomUUID } from 'node:crypto'
import { setImmediate as letOthersRun, setTimeout as sleep } from 'node:timers/promises'
import { AppError } from '@champion/shared/errors'
import { GRACE_MS, type Pool, QUESTION_MS, SUBJECTS } from '@champion/shared/play'
import type { Displayed, QuestionContent } from '@champion/shared/question'
import { foldText } from '@champion/shared/text'
import { addMs, MINUTE, SECOND } from '@champion/shared/time'
import type { Admin } from '../../platform/actor.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { toDataUri } from '../../platform/files/data-uri.ts'
import { unreadable } from '../../platform/files/unreadable.ts'
import { audit } from '../../site/audit/audit.service.ts'
import type { KeyQuestion } from '../formats/key-question.ts'
import type { QuestionDraft, SkippedItem } from '../formats/question-draft.ts'
import type { EncodedPicture } from '../media/encode-picture.ts'
import { storePictures } from '../media/pictures.ts'
import { displayed } from './content.ts'
import { comparable, type QuestionRow, toContent } from './question-row.ts'

export interface QuestionFile {
  format: string
  questions: (QuestionDraft & { where: string; starterId?: string })[]
  skipped: SkippedItem[]
  warnings?: SkippedItem[]
  keyQuestion?: KeyQuestion
  pictures?: EncodedPicture[]
}

export interface ImportOptions {
  /** These two win over what the file says. */
  pool?: Pool
  category?: string
  dryRun?: boolean
  admin?: Admin
  onProgress?: (done: number, total: number) => void
}

type Row = QuestionRow & { pool: Pool; starterId?: string }

export interface ImportReport {
  format: string
  imported: number
  duplicates: number
  skipped: SkippedItem[]
  warnings: SkippedItem[]
  keyQuestion?: KeyQuestion
  /** The first questions, as they will be stored. */
  preview: (Displayed<QuestionContent> & { pool: Pool })[]
}

const BATCH = 500
const PREVIEWED = 50
export const NO_CATEGORY = 'Divers'

/** Gives a category the spelling that the bank already has for it. */
export async function categorySpeller({ db }: Scope): Promise<(category: string) => string> {
  const known = await db.question.groupBy({ by: ['category'] })
  const spellings = new Map(
    [...SUBJECTS, ...known.map(({ category }) => category)].map((name) => [foldText(name), name]),
  )
  return (category) => {
    const key = foldText(category)
    if (!spellings.has(key)) spellings.set(key, category)
    return spellings.get(key) ?? category
  }
}

export function answerOf({ options, answerIndex }: Pick<Row, 'options' | 'answerIndex'>): string {
  return options[answerIndex] ?? ''
}

/** Case tells two options apart (CO and Co), though not two spellings of one option. */
function disagrees(knownAnswer: string, { answer, options }: QuestionDraft): boolean {
  if (options.includes(knownAnswer)) return knownAnswer !== answer
  return comparable(knownAnswer) !== comparable(answer)
}

/** Why a copy of a known question cannot be taken for it, if it cannot. */
export function conflictWith(knownAnswer: string, draft: QuestionDraft): string | null {
  return disagrees(knownAnswer, draft)
    ? `La même question existe déjà avec une autre bonne réponse (« ${knownAnswer} »). Vérifiez laquelle est juste.`
    : null
}

/** Sorts a file's questions into new ones, duplicates, and copies whose key disagrees. */
async function plan(
  deps: Deps,
  file: QuestionFile,
  options: ImportOptions,
): Promise<{ rows: Row[]; conflicts: SkippedItem[] }> {
  const spell = await categorySpeller(deps)
  const answers = new Map<string, string>()
  const rows: Row[] = []
  const conflicts: SkippedItem[] = []
  for (let start = 0; start < file.questions.length; start += BATCH) {
    const batch = file.questions.slice(start, start + BATCH).map((draft) => ({
      draft,
      content: toContent(draft, spell(options.category ?? draft.category ?? NO_CATEGORY)),
    }))
    const stored = await deps.db.question.findMany({
      where: { fingerprint: { in: batch.map(({ content }) => content.fingerprint) } },
      select: { fingerprint: true, options: true, answerIndex: true },
    })
    for (const question of stored) answers.set(question.fingerprint, answerOf(question))
    for (const { draft, content } of batch) {
      const knownAnswer = answers.get(content.fingerprint)
      if (knownAnswer === undefined) {
        answers.set(content.fingerprint, draft.answer)
        rows.push({
          ...content,
          pool: options.pool ?? draft.pool ?? 'prize',
          starterId: draft.starterId,
        })
      } else {
        const reason = conflictWith(knownAnswer, draft)
        if (reason) conflicts.push({ where: draft.where, reason })
      }
    }
  }
  return { rows, conflicts }
}

async function insert(
  { db, clock }: Tx,
  rows: Row[],
  { onProgress }: ImportOptions,
): Promise<number> {
  // Two imports of overlapping files would otherwise deadlock on each other's rows.
  await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended('import', 0))`
  let inserted = 0
  for (let start = 0; start < rows.length; start += BATCH) {
    const batch = rows.slice(start, start + BATCH).map((row) => ({ ...row, id: randomUUID() }))
    inserted += await db.$executeRaw`
      INSERT INTO questions (id, text, options, "answerIndex", "keepOrder", explanation, category, "categoryKey",
        rich, chapter, fingerprint, pool, "starterId", "createdAt")
      SELECT id, text, options, "answerIndex", "keepOrder", explanation, category, "categoryKey",
        rich, chapter, fingerprint, pool, "starterId", ${clock.now()}::timestamptz
      FROM jsonb_populate_recordset(NULL::questions, ${JSON.stringify(batch)}::jsonb)
      ON CONFLICT DO NOTHING`
    onProgress?.(start + batch.length, rows.length)
    await letOthersRun()
  }
  if (rows.length > BATCH) await db.$executeRaw`ANALYZE questions`
  return inserted
}

/** The embedded database serves one transaction at a time, so a long one waits for a quiet moment. */
async function waitForQuiet({ db, clock, config }: Deps, rowCount: number): Promise<void> {
  if (config.databaseUrl || rowCount <= BATCH) return
  for (let waitedMs = 0; waitedMs < 2 * MINUTE; waitedMs += SECOND) {
    const questionStartsAt = { gt: addMs(clock.now(), -QUESTION_MS - GRACE_MS) }
    if ((await db.play.count({ where: { status: 'running', questionStartsAt } })) === 0) return
    await sleep(SECOND)
  }
  throw new AppError('IMPORT_WOULD_STALL_PLAYS')
}

/** With its picture inside, since a dry run stores none. */
export function previewOf(
  row: QuestionContent,
  pictures: EncodedPicture[] = [],
): Displayed<QuestionContent> {
  const question = displayed(row)
  const picture = question.display?.picture
  const encoded = pictures.find(({ src }) => src === picture?.src)
  if (picture && encoded) picture.src = toDataUri('image/webp', encoded.bytes)
  return question
}

export function assertKeysSettled({ keyQuestion }: QuestionFile): void {
  if (keyQuestion?.chosen !== null) return
  throw unreadable(
    `${keyQuestion.cause} Rien n’a été importé : indiquez dans l’aperçu comment lire les bonnes réponses.`,
  )
}

/** Writes all of a file's new questions, or none. */
export async function importQuestions(
  deps: Deps,
  file: QuestionFile,
  options: ImportOptions,
): Promise<ImportReport> {
  const { keyQuestion, warnings = [] } = file
  if (!options.dryRun) assertKeysSettled(file)
  const { rows, conflicts } = await plan(deps, file, options)
  let imported = rows.length
  if (!options.dryRun) {
    await waitForQuiet(deps, rows.length)
    const write = async (scope: Tx): Promise<number> => {
      await storePictures(scope, file.pictures ?? [], null)
      const count = await insert(scope, rows, options)
      if (options.admin) {
        await audit(scope, options.admin, {
          action: 'questions.import',
          summary: `Questions importées : ${count} (${file.format})`,
        })
      }
      return count
    }
    imported = await inTransaction(deps, write, 10 * MINUTE)
  }
  return {
    format: file.format,
    imported,
    duplicates: file.questions.length - conflicts.length - imported,
    skipped: [...file.skipped, ...conflicts],
    warnings,
    keyQuestion,
    preview: rows
      .slice(0, PREVIEWED)
      .map((row) => ({ ...previewOf(row, file.pictures), pool: row.pool })),
  }
}
