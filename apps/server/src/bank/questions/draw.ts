import { QUESTIONS_PER_PLAY } from '@champion/shared/play'
import type { Settings } from '@champion/shared/settings'
import { addMs, DAY } from '@champion/shared/time'
import { Prisma, type Question } from '../../platform/database/generated/client.ts'
import type { Deps } from '../../platform/deps.ts'
import { type Random, shuffled } from '../../platform/random.ts'
import { excludedKeys } from './pools.ts'

export type Drawable = Pick<
  Question,
  'id' | 'text' | 'category' | 'options' | 'answerIndex' | 'keepOrder' | 'explanation'
>

/** A copy of a question with its options in the order shown. Stored in plays, as JSON. */
export type DealtQuestion = Omit<Drawable, 'keepOrder'>

export const DRAWABLE_COLUMNS = Prisma.sql`id, text, category, options, "answerIndex", "keepOrder", explanation`

const UNSEEN_FOR_MS = 90 * DAY
/** Drawing among a run of neighbours evens out the gaps in the random order. */
const RUN_LENGTH = 25

export function deal(question: Drawable, random: Random): DealtQuestion {
  const { id, text, category, explanation } = question
  const numbered = question.options.map((option, index) => ({ option, index }))
  const shown = question.keepOrder ? numbered : shuffled(numbered, random)
  return {
    id,
    text,
    category,
    explanation,
    options: shown.map(({ option }) => option),
    answerIndex: shown.findIndex(({ index }) => index === question.answerIndex),
  }
}

/** Five of the candidates, or null when there are too few. */
export function dealHand(candidates: Drawable[], random: Random): DealtQuestion[] | null {
  if (candidates.length < QUESTIONS_PER_PLAY) return null
  return shuffled(candidates, random)
    .slice(0, QUESTIONS_PER_PLAY)
    .map((question) => deal(question, random))
}

/** Reads a short run of the index from a random point, so its cost does not grow with the bank. */
export async function drawPrizeQuestions(
  { hot, clock, random }: Deps,
  userId: string,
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
  const candidates = await hot<Drawable>(
    Prisma.sql`${run(Prisma.sql`>=`)} UNION ALL ${run(Prisma.sql`<`)} LIMIT ${Prisma.raw(String(RUN_LENGTH))}`,
  )
  return dealHand(candidates, random)
}
