import { AppError } from '@champion/shared/errors'
import { foldText } from '@champion/shared/text'
import { z } from 'zod'
import { dealtQuestion, type DealtQuestion } from '../../bank/questions/draw.ts'
import { showInPractice } from '../../bank/questions/show-in-practice.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { parseStored } from '../../platform/database/rows.ts'
import type { Scope } from '../../platform/deps.ts'

/** Reads the copy that a duel, a room, homework or a series keeps. */
export function questionsIn({ questions }: { questions: unknown }): DealtQuestion[] {
  return parseStored(z.array(dealtQuestion), questions)
}

/** At most `count`, and at least `fewest`. With no subject, they are of any. */
export async function drawFromSubject(
  scope: Scope,
  category: string | null,
  count: number,
  { fewest = 1, where = Prisma.sql`true` } = {},
): Promise<DealtQuestion[]> {
  const inSubject =
    category === null ? Prisma.sql`true` : Prisma.sql`"categoryKey" = ${foldText(category)}`
  const drawn = await showInPractice(
    scope,
    Prisma.sql`${inSubject} AND ${where}`,
    Prisma.sql`random()`,
    count,
  )
  if (drawn.length < fewest) throw new AppError('SUBJECT_TOO_SMALL')
  return drawn.map((question) => dealtQuestion.parse(question))
}
