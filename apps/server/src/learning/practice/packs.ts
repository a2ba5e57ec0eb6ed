import { PACK_SIZE } from '@champion/shared/practice'
import { foldText } from '@champion/shared/text'
import { addDays, dayOf, startOfDay } from '@champion/shared/time'
import { z } from 'zod'
import { MAX_ENCODED_BYTES } from '../../bank/media/encode-picture.ts'
import { type SpelledQuestion, spellOut } from '../../bank/questions/content.ts'
import type { DealtQuestion } from '../../bank/questions/draw.ts'
import {
  showInPractice,
  type ShownQuestion,
  VERSION,
} from '../../bank/questions/show-in-practice.ts'
import type { Actor } from '../../platform/actor.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { queryRows } from '../../platform/database/rows.ts'
import type { Scope } from '../../platform/deps.ts'

export type PracticeQuestion = SpelledQuestion & { id: string }

/** A question that a phone may keep. */
export interface PackQuestion extends PracticeQuestion {
  version: string
}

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

/** Compressed size per byte of text, and of a question's id and JSON, measured on the starter bank. */
const WIRE_BYTES = { perTextByte: 0.35, perQuestion: 64 }

const PICTURE_AS_TEXT_BYTES = Math.round(MAX_ENCODED_BYTES / WIRE_BYTES.perTextByte)

export function toPracticeQuestion(question: DealtQuestion): PracticeQuestion {
  return { id: question.id, ...spellOut(question) }
}

export function toPackQuestion(question: ShownQuestion): PackQuestion {
  return { ...toPracticeQuestion(question), version: question.version }
}

export const leastAnsweredFirst = (userId: string): Prisma.Sql =>
  Prisma.sql`(SELECT count(*) FROM practice_answers a WHERE a."userId" = ${userId}::uuid AND a."questionId" = q.id), random()`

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
    leastAnsweredFirst(userId),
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
    { withPapers: true },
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
      avg(octet_length(concat(text, array_to_string(options, ''), explanation, rich::text))
        + CASE WHEN rich ? 'picture' THEN ${PICTURE_AS_TEXT_BYTES}::int ELSE 0 END)::float8 AS "textBytes"
    FROM questions WHERE pool = 'practice' AND "retiredAt" IS NULL AND NOT "isPaperOnly"
    GROUP BY "categoryKey" ORDER BY "categoryKey"`,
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
