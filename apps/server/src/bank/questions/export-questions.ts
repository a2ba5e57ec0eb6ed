import type { Pool } from '@champion/shared/play'
import type { Scope } from '../../platform/deps.ts'
import { type SpelledQuestion, spellOut } from './content.ts'

export type ExportedQuestion = SpelledQuestion & { pool: Pool }

const BATCH = 2000

/** Every question that is not retired, in the order in which it was added. */
export async function exportQuestions({ db }: Scope): Promise<ExportedQuestion[]> {
  const exported: ExportedQuestion[] = []
  for (let after = 0; ;) {
    const batch = await db.question.findMany({
      where: { retiredAt: null, serial: { gt: after } },
      orderBy: { serial: 'asc' },
      take: BATCH,
    })
    for (const question of batch) {
      exported.push({ ...spellOut(question), pool: question.pool })
      after = question.serial
    }
    if (batch.length < BATCH) return exported
  }
}
