import type { Pool } from '@champion/shared/play'
import type { Scope } from '../../platform/deps.ts'

export interface ExportedQuestion {
  question: string
  options: string[]
  answer: string
  category: string
  pool: Pool
  explanation: string | null
}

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
    for (const { text, options, answerIndex, category, pool, explanation, serial } of batch) {
      exported.push({
        question: text,
        options,
        answer: options[answerIndex] ?? '',
        category,
        pool,
        explanation,
      })
      after = serial
    }
    if (batch.length < BATCH) return exported
  }
}
