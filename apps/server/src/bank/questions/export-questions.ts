import type { Question } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import type { ExportedQuestion } from '../formats/write-questions.ts'
import { inlineSrc } from '../media/pictures.ts'
import { contentOf } from './content.ts'

const BATCH = 2000

/** With its picture inside, so that the file is whole. */
export async function toExported(scope: Scope, row: Question): Promise<ExportedQuestion> {
  const { text: question, answerIndex, rich, ...content } = contentOf(row)
  const picture = rich?.picture && {
    ...rich.picture,
    src: await inlineSrc(scope, rich.picture.src),
  }
  return {
    question,
    ...content,
    answer: content.options[answerIndex] ?? '',
    pool: row.pool,
    ...(row.chapter && { chapter: row.chapter }),
    ...(rich && { rich: { ...rich, picture } }),
  }
}

/** Every question of the bank that is not retired, in the order in which it was added. */
export async function exportQuestions(scope: Scope): Promise<ExportedQuestion[]> {
  const exported: ExportedQuestion[] = []
  for (let after = 0; ;) {
    const batch = await scope.db.question.findMany({
      where: { retiredAt: null, isPaperOnly: false, serial: { gt: after } },
      orderBy: { serial: 'asc' },
      take: BATCH,
    })
    for (const question of batch) {
      exported.push(await toExported(scope, question))
      after = question.serial
    }
    if (batch.length < BATCH) return exported
  }
}
