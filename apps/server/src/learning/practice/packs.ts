import { PACK_SIZE } from '@champion/shared/practice'
import { foldText } from '@champion/shared/text'
import { addDays, dayOf, startOfDay } from '@champion/shared/time'
import {
  deal,
  type DealtQuestion,
  type Drawable,
  DRAWABLE_COLUMNS,
} from '../../bank/questions/draw.ts'
import type { Actor } from '../../platform/actor.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'

export interface PracticeQuestion {
  id: string
  question: string
  category: string
  options: string[]
  answer: string
  explanation: string | null
}

/** A question that a phone may keep. */
export interface PackQuestion extends PracticeQuestion {
  version: string
}

type ShownQuestion = DealtQuestion & { version: string }

export interface Subject {
  category: string
  questions: number
  /** About what its pack costs to download. */
  packBytes: number
  /** Changes when one of its questions is added, corrected or retired. */
  version: string
}

/** Changes with anything of a question that a player sees. */
export const VERSION = Prisma.sql`left(md5(ROW(text, options, "answerIndex", "keepOrder", explanation, category)::text), 8)`

/** Compressed size per byte of text, and of a question's id and JSON, measured on the starter bank. */
const WIRE_BYTES = { perTextByte: 0.35, perQuestion: 64 }

export function toPracticeQuestion({
  id,
  text,
  category,
  options,
  answerIndex,
  explanation,
}: DealtQuestion): PracticeQuestion {
  return { id, question: text, category, options, answer: options[answerIndex] ?? '', explanation }
}

export function toPackQuestion(question: ShownQuestion): PackQuestion {
  return { ...toPracticeQuestion(question), version: question.version }
}

/**
 * The one way by which practice gets questions. It marks them as shown first, and returns only
 * those marked: the database then refuses to move them to a pool that pays.
 */
export async function showInPractice(
  { db, random }: Scope,
  where: Prisma.Sql,
  order: Prisma.Sql,
  limit: number,
): Promise<ShownQuestion[]> {
  const picked = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM questions q WHERE pool = 'practice' AND "retiredAt" IS NULL AND ${where} ORDER BY ${order} LIMIT ${limit}`
  const ids = picked.map(({ id }) => id)
  await db.$executeRaw`
    UPDATE questions SET "shownInPractice" = true WHERE id IN (
      SELECT id FROM questions WHERE id = ANY (${ids}::uuid[]) AND pool = 'practice' AND NOT "shownInPractice"
      ORDER BY id FOR NO KEY UPDATE)`
  const questions = await db.$queryRaw<(Drawable & { version: string })[]>`
    SELECT ${DRAWABLE_COLUMNS}, ${VERSION} AS version FROM questions
    WHERE id = ANY (${ids}::uuid[]) AND "shownInPractice"
    ORDER BY array_position(${ids}::uuid[], id)`
  return questions.map((question) => ({ ...deal(question, random), version: question.version }))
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

function dueTodaySql({ clock }: Scope, userId: string): Prisma.Sql {
  const tomorrow = startOfDay(addDays(dayOf(clock.now()), 1))
  return Prisma.sql`id IN (SELECT "questionId" FROM review_cards WHERE "userId" = ${userId}::uuid AND "dueAt" < ${tomorrow})`
}

export async function readDueQuestions(
  scope: Scope,
  { userId }: Actor,
): Promise<{ questions: PackQuestion[] }> {
  const questions = await showInPractice(
    scope,
    dueTodaySql(scope, userId),
    Prisma.sql`random()`,
    20,
  )
  return { questions: questions.map(toPackQuestion) }
}

export async function countDue(scope: Scope, { userId }: Actor): Promise<number> {
  const [{ count }] = await scope.db.$queryRaw<[{ count: number }]>`
    SELECT count(*)::int FROM questions WHERE pool = 'practice' AND "retiredAt" IS NULL AND ${dueTodaySql(scope, userId)}`
  return count
}

export async function listSubjects({ db }: Scope): Promise<Subject[]> {
  const subjects = await db.$queryRaw<(Omit<Subject, 'packBytes'> & { textBytes: number })[]>`
    SELECT min(category) AS category, count(*)::int AS questions,
      left(md5(string_agg(id || ${VERSION}, '' ORDER BY id)), 8) AS version,
      avg(octet_length(concat(text, array_to_string(options, ''), explanation)))::float8 AS "textBytes"
    FROM questions WHERE pool = 'practice' AND "retiredAt" IS NULL GROUP BY "categoryKey" ORDER BY "categoryKey"`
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
