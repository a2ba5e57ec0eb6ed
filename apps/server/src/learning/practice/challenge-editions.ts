import { isDeepStrictEqual } from 'node:util'
import { QUESTIONS_PER_PLAY } from '@champion/shared/play'
import { addDays } from '@champion/shared/time'
import { z } from 'zod'
import { contentOf } from '../../bank/questions/content.ts'
import { type DealtQuestion, dealtQuestion } from '../../bank/questions/draw.ts'
import { showInPractice } from '../../bank/questions/show-in-practice.ts'
import { Prisma, type Question } from '../../platform/database/generated/client.ts'
import { parseStored } from '../../platform/database/rows.ts'
import type { Scope } from '../../platform/deps.ts'

/** A day's five questions as first drawn, then again after each correction or retirement. */
export type Editions = DealtQuestion[][]

const edition = z.array(dealtQuestion)

/** Avoids the questions of the last two months' challenges if it can. */
function draw(
  scope: Scope,
  day: string,
  count: number,
  except: string[],
): Promise<DealtQuestion[]> {
  const isRecent = Prisma.sql`id::text IN (
    SELECT jsonb_array_elements(questions)->>'id' FROM daily_challenges WHERE day >= ${addDays(day, -60)})`
  return showInPractice(
    scope,
    // The bot asks it too, in text alone.
    Prisma.sql`id <> ALL (${except}::uuid[]) AND rich->'picture' IS NULL AND rich->'passage' IS NULL`,
    Prisma.sql`${isRecent}, random()`,
    count,
  )
}

async function readStored({ db }: Scope, day: string): Promise<Editions> {
  const stored = await db.dailyChallenge.findUnique({ where: { day } })
  if (!stored) return []
  return [
    parseStored(edition, stored.questions),
    ...parseStored(z.array(edition), stored.laterEditions),
  ]
}

/** Options that remain keep their place, as a phone may still answer by its number. */
function correct(copy: DealtQuestion, question: Question): DealtQuestion {
  const kept = copy.options
    .slice(0, question.options.length)
    .map((option) => (question.options.includes(option) ? option : undefined))
  const others = question.options.filter((option) => !kept.includes(option))
  const options = question.keepOrder
    ? question.options
    : question.options.map((_, index) => kept[index] ?? others.shift() ?? '')
  const answerIndex = options.indexOf(question.options[question.answerIndex] ?? '')
  return { id: copy.id, ...contentOf(question), options, answerIndex }
}

/** A retired question stays only while the pool has no other to give. */
async function followBank(
  scope: Scope,
  day: string,
  copies: DealtQuestion[],
): Promise<DealtQuestion[]> {
  const ids = copies.map(({ id }) => id)
  const questions = await scope.db.question.findMany({ where: { id: { in: ids } } })
  const retired = questions.filter(({ retiredAt }) => retiredAt).length
  const spares = retired > 0 ? await draw(scope, day, retired, ids) : []
  return copies.map((copy) => {
    const question = questions.find(({ id }) => id === copy.id)
    if (!question) return copy
    return (question.retiredAt && spares.shift()) || correct(copy, question)
  })
}

/**
 * The first request of the day draws the challenge, and the first after a change in the bank adds
 * an edition. Empty when the practice pool holds fewer than five.
 */
export async function readEditions(scope: Scope, day: string): Promise<Editions> {
  const editions = await readStored(scope, day)
  const latest = editions.at(-1)
  if (latest) {
    const next = await followBank(scope, day, latest)
    if (isDeepStrictEqual(next, latest)) return editions
    // Of several requests at once, one decides the replacement for all.
    await scope.db.$executeRaw`
      UPDATE daily_challenges SET "laterEditions" = "laterEditions" || ${JSON.stringify([next])}::jsonb
      WHERE day = ${day} AND jsonb_array_length("laterEditions") = ${editions.length - 1}`
  } else {
    const questions = await draw(scope, day, QUESTIONS_PER_PLAY, [])
    if (questions.length < QUESTIONS_PER_PLAY) return []
    await scope.db.dailyChallenge.createMany({ data: { day, questions }, skipDuplicates: true })
  }
  return readStored(scope, day)
}
