import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Deps } from '../../platform/deps.ts'
import { packagePath } from '../../platform/package-root.ts'
import { checkItems } from '../formats/check-items.ts'
import { readJson } from '../formats/read-json.ts'
import { importQuestions, type QuestionFile } from './import-questions.ts'
import { hasStarterInMoneyPool } from './pools.ts'
import { toContent } from './question-row.ts'

async function readStarterFile(path: string): Promise<QuestionFile['questions']> {
  const bytes = await readFile(path)
  const ids = (JSON.parse(bytes.toString()) as { id: string }[]).map(({ id }) => id)
  const { questions, skipped } = checkItems(readJson(bytes.toString()))
  if (questions.length !== ids.length)
    throw new Error(`${path} has unplayable questions: ${JSON.stringify(skipped)}`)
  return questions.map((question, index) => ({ ...question, starterId: ids[index] }))
}

export async function readStarterBank(
  directory = packagePath('prisma', 'starter-questions'),
): Promise<QuestionFile['questions']> {
  const names = (await readdir(directory)).filter((name) => name.endsWith('.json')).sort()
  return (await Promise.all(names.map((name) => readStarterFile(join(directory, name))))).flat()
}

/**
 * Marks as starter questions the copies that a file brought in first. They are just as public, and
 * would otherwise come back in their first wording once edited.
 */
async function claimCopies({ db }: Deps, questions: QuestionFile['questions']): Promise<void> {
  const fingerprints = questions.map((question) => toContent(question, '').fingerprint)
  await db.$executeRaw`
    UPDATE questions q SET "starterId" = starter.id
    FROM unnest(${fingerprints}::text[], ${questions.map(({ starterId }) => starterId)}::text[]) starter(fingerprint, id)
    WHERE q.fingerprint = starter.fingerprint AND q."starterId" IS NULL
      AND NOT EXISTS (SELECT FROM questions WHERE "starterId" = starter.id)`
}

/** Adds the starter questions that this database has never had, and touches no other. */
export async function addStarterQuestions(
  deps: Deps,
  bank: QuestionFile['questions'],
): Promise<void> {
  const stored = await deps.db.question.findMany({
    where: { starterId: { not: null } },
    select: { starterId: true },
  })
  const known = new Set(stored.map(({ starterId }) => starterId))
  const questions = bank.filter(({ starterId }) => !known.has(starterId ?? null))
  if (questions.length === 0) return
  // An operator who took the public bank out of the money pools does not want more of it there.
  const isSetAside = known.size > 0 && !(await hasStarterInMoneyPool(deps))
  await importQuestions(
    deps,
    { format: 'starter', questions, skipped: [] },
    { pool: isSetAside ? 'practice' : undefined },
  )
  await claimCopies(deps, questions)
}

export async function installStarterBank(deps: Deps): Promise<void> {
  if (deps.config.starterQuestions) await addStarterQuestions(deps, await readStarterBank())
}
