import { questionContent } from '@champion/shared/question'
import type { Settings } from '@champion/shared/settings'
import { addMs, DAY } from '@champion/shared/time'
import { z } from 'zod'
import { Prisma } from '../../platform/database/generated/client.ts'
import { parseRows } from '../../platform/database/rows.ts'
import type { Deps, Scope } from '../../platform/deps.ts'
import { type Random, shuffled } from '../../platform/random.ts'
import { contentOf } from './content.ts'
import { excludedKeys } from './pools.ts'

/** A copy of a question with its options in the order shown. Plays and challenges store it as JSON. */
export const dealtQuestion = questionContent.extend({ id: z.string() })
export const drawable = dealtQuestion.extend({ keepOrder: z.boolean() })

export type DealtQuestion = z.infer<typeof dealtQuestion>
export type Drawable = z.infer<typeof drawable>

export const columnsOf = ({ shape }: z.ZodObject): Prisma.Sql =>
  Prisma.raw(
    Object.keys(shape)
      .map((name) => `"${name}"`)
      .join(),
  )

export const DRAWABLE_COLUMNS = columnsOf(drawable)

/** A player is not asked a prize question again within this time. */
export const UNSEEN_FOR_MS = 90 * DAY
/** Drawing among a run of neighbours evens out the gaps in the random order. */
const RUN_LENGTH = 25

export function deal(question: Drawable, random: Random): DealtQuestion {
  const numbered = question.options.map((option, index) => ({ option, index }))
  const shown = question.keepOrder ? numbered : shuffled(numbered, random)
  return {
    ...contentOf(question),
    id: question.id,
    options: shown.map(({ option }) => option),
    answerIndex: shown.findIndex(({ index }) => index === question.answerIndex),
  }
}

/** `size` of the candidates, or null when there are too few. */
export function dealHand(
  candidates: Drawable[],
  size: number,
  random: Random,
): DealtQuestion[] | null {
  if (candidates.length < size) return null
  return shuffled(candidates, random)
    .slice(0, size)
    .map((question) => deal(question, random))
}

/** Reads a short run of the index from a random point, so its cost does not grow with the bank. */
export async function drawPrizeQuestions(
  { hot, clock, random }: Deps,
  userId: string,
  size: number,
  settings: Settings,
): Promise<DealtQuestion[] | null> {
  const pivot = random()
  const run = (side: Prisma.Sql): Prisma.Sql => Prisma.sql`(
    SELECT ${DRAWABLE_COLUMNS} FROM questions q
    WHERE pool = 'prize' AND "retiredAt" IS NULL AND "drawOrder" ${side} ${pivot}
      AND "categoryKey" <> ALL (${excludedKeys(settings)}::text[])
      AND NOT EXISTS (
        SELECT FROM question_views v
        WHERE v."userId" = ${userId}::uuid AND v."questionId" = q.id
          AND v."seenAt" > ${addMs(clock.now(), -UNSEEN_FOR_MS)})
    ORDER BY "drawOrder" LIMIT ${Prisma.raw(String(RUN_LENGTH))})`
  const candidates = await hot(
    Prisma.sql`${run(Prisma.sql`>=`)} UNION ALL ${run(Prisma.sql`<`)} LIMIT ${Prisma.raw(String(RUN_LENGTH))}`,
  )
  return dealHand(parseRows(drawable, candidates), size, random)
}

export async function forgetOldViews({ db, clock }: Scope): Promise<void> {
  await db.questionView.deleteMany({
    where: { seenAt: { lt: addMs(clock.now(), -UNSEEN_FOR_MS) } },
  })
}
