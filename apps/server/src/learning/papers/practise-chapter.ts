import { SERIES_LENGTH } from '@champion/shared/practice'
import { foldText } from '@champion/shared/text'
import { showInPractice } from '../../bank/questions/show-in-practice.ts'
import type { Actor } from '../../platform/actor.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import { leastAnsweredFirst, type PackQuestion, toPackQuestion } from '../practice/packs.ts'
import { openTo } from './access.ts'

/** From the bank and from the papers open to the player. Those answered least come first. */
export async function readChapterSeries(
  scope: Scope,
  { userId }: Actor,
  { category, chapter }: { category: string; chapter: string },
): Promise<{ questions: PackQuestion[] }> {
  const open = await scope.db.question.findMany({
    where: {
      categoryKey: foldText(category),
      chapter,
      OR: [{ isPaperOnly: false }, { papers: { some: { paper: openTo(userId) } } }],
    },
    select: { id: true },
  })
  const questions = await showInPractice(
    scope,
    Prisma.sql`id = ANY (${open.map(({ id }) => id)}::uuid[])`,
    leastAnsweredFirst(userId),
    SERIES_LENGTH,
    { withPapers: true },
  )
  return { questions: questions.map(toPackQuestion) }
}
