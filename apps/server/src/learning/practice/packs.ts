import { PACK_SIZE } from '@champion/shared/practice'
import { foldText } from '@champion/shared/text'
import { addDays, dayOf, startOfDay } from '@champion/shared/time'
import { z } from 'zod'
import { type SpelledQuestion, spellOut } from '../../bank/questions/content.ts'
import { deal, type DealtQuestion, drawable, DRAWABLE_COLUMNS } from '../../bank/questions/draw.ts'
import type { Actor } from '../../platform/actor.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { queryIds, queryRows } from '../../platform/database/rows.ts'
import type { Scope } from '../../platform/deps.ts'

export type PracticeQuestion = SpelledQuestion & { id: string }

/** A question that a phone may keep. */
export interface PackQuestion extends PracticeQuestion {
  version: string
}

export type ShownQuestion = DealtQuestion & { version: string }

const shownRow = drawable.extend({ version: z.string() })
const subjectRow = z.object({
  category: z.string(),
  questions: z.number(),
  version: z.string(),
  textBytes: z.number(),
})

export interface Subject {
  category: string
  questions: number
  /** About what its pack costs to download. */
  packBytes: number
  /** Changes when one of its questions is added, corrected or retired. */
  version: string
}

/** Changes with anything of a question that a player sees. */
export const VERSION = Prisma.sql`left(md5(ROW(${DRAWABLE_COLUMNS})::text), 8)`

/** Compressed size per byte of text, and of a question's id and JSON, measured on the starter bank. */
const WIRE_BYTES = { perTextByte: 0.35, perQuestion: 64 }

export function toPracticeQuestion(question: DealtQuestion): PracticeQuestion {
  return { id: question.id, ...spellOut(question) }
}

export function toPackQuestion(question: ShownQuestion): PackQuestion {
  return { ...toPracticeQuestion(question), version: question.version }
}

/**
 * The one way by which practice gets questions. It marks them as shown first, and returns only
 * those marked: the database then refuses to move them to a pool that pays.
 */
export async function showInPractice(
  scope: Scope,
  where: Prisma.Sql,
  order: Prisma.Sql,
  limit: number,
): Promise<ShownQuestion[]> {
  const ids = await queryIds(
    scope,
    Prisma.sql`
    SELECT id FROM questions q WHERE pool = 'practice' AND "retiredAt" IS NULL AND ${where} ORDER BY ${order} LIMIT ${limit}`,
  )
  await scope.db.$executeRaw`
    UPDATE questions SET "shownInPractice" = true WHERE id IN (
      SELECT id FROM questions WHERE id = ANY (${ids}::uuid[]) AND pool = 'practice' AND NOT "shownInPractice"
      ORDER BY id FOR NO KEY UPDATE)`
  const questions = await queryRows(
    scope,
    shownRow,
    Prisma.sql`
    SELECT ${DRAWABLE_COLUMNS}, ${VERSION} AS version FROM questions
    WHERE id = ANY (${ids}::uuid[]) AND "shownInPractice"
    ORDER BY array_position(${ids}::uuid[], id)`,
  )
  return questions.map((question) => ({
    ...deal(question, scope.random),
    version: question.version,
  }))
}

/** The questions that the player has answered least come first. */
export async function readPack(
  scope: Scope,
  { userId }: Actor,
  category: string,
  size: number,
  except: string[] = [],
): Promise<{ questions: PackQuestion[] }> {
  const questions = await showInPractice(
    scope,
    Prisma.sql`"categoryKey" = ${foldText(category)} AND id <> ALL (${except}::uuid[])`,
    Prisma.sql`(SELECT count(*) FROM practice_answers a WHERE a."userId" = ${userId}::uuid AND a."questionId" = q.id), random()`,
    size,
  )
  return { questions: questions.map(toPackQuestion) }
}

const tomorrow = ({ clock }: Scope): Date => startOfDay(addDays(dayOf(clock.now()), 1))

export async function readDueQuestions(
  scope: Scope,
  { userId }: Actor,
): Promise<{ questions: PackQuestion[] }> {
  const questions = await showInPractice(
    scope,
    Prisma.sql`id IN (SELECT "questionId" FROM review_cards WHERE "userId" = ${userId}::uuid AND "dueAt" < ${tomorrow(scope)})`,
    Prisma.sql`random()`,
    20,
  )
  return { questions: questions.map(toPackQuestion) }
}

export function countDue(scope: Scope, { userId }: Actor): Promise<number> {
  return scope.db.reviewCard.count({
    where: {
      userId,
      dueAt: { lt: tomorrow(scope) },
      question: { pool: 'practice', retiredAt: null },
    },
  })
}

export async function listSubjects(scope: Scope): Promise<Subject[]> {
  const subjects = await queryRows(
    scope,
    subjectRow,
    Prisma.sql`
    SELECT min(category) AS category, count(*)::int AS questions,
      left(md5(string_agg(id || ${VERSION}, '' ORDER BY id)), 8) AS version,
      avg(octet_length(concat(text, array_to_string(options, ''), explanation)))::float8 AS "textBytes"
    FROM questions WHERE pool = 'practice' AND "retiredAt" IS NULL GROUP BY "categoryKey" ORDER BY "categoryKey"`,
  )
  return subjects.map(({ category, questions, version, textBytes }) => ({
    category,
    questions,
    version,
    packBytes: Math.round(
      Math.min(questions, PACK_SIZE) *
        (textBytes * WIRE_BYTES.perTextByte + WIRE_BYTES.perQuestion),
    ),
  }))
}
