import { foldText } from '@champion/shared/text'
import { addDays, dayOf } from '@champion/shared/time'
import { z } from 'zod'
import { readWinRate, type WinRate } from '../../money/protections/limits.service.ts'
import type { Actor } from '../../platform/actor.ts'
import { daySql } from '../../platform/database/day-sql.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { queryRows } from '../../platform/database/rows.ts'
import type { Scope } from '../../platform/deps.ts'
import { readDailyProgress } from '../practice/daily-challenge.ts'

const tally = z.object({
  answered: z.number(),
  right: z.number(),
})
type Tally = z.infer<typeof tally>

export interface Statistics extends WinRate, Tally {
  practiceAnswers: number
  streak: number
  subjects: (Tally & { category: string })[]
  /** The last 14 days, oldest first. */
  days: (Tally & { day: string })[]
  weakestSubject: string | null
  recentPlays: { id: string; score: number; reward: number; startedAt: Date }[]
}

const cellRow = tally.extend({ category: z.string(), day: z.string(), isPractice: z.boolean() })
type Cell = z.infer<typeof cellRow>

const DAYS = 14
/** Fewer answers than this say nothing about a subject. */
const ENOUGH_ANSWERS = 3

function sum(cells: Cell[]): Tally {
  return cells.reduce(
    (total, cell) => ({
      answered: total.answered + cell.answered,
      right: total.right + cell.right,
    }),
    { answered: 0, right: 0 },
  )
}

/** Practice and plays together. A play counts only once its keys are shown. */
function readCells(scope: Scope, userId: string): Promise<Cell[]> {
  return queryRows(
    scope,
    cellRow,
    Prisma.sql`
    SELECT category, ${daySql('at')}::text AS day, "isPractice",
      count(*)::int AS answered, count(*) FILTER (WHERE "isCorrect")::int AS "right"
    FROM (
      SELECT q.category, a."answeredAt" AS at, a."isCorrect", true AS "isPractice"
      FROM practice_answers a JOIN questions q ON q.id = a."questionId" WHERE a."userId" = ${userId}::uuid
      UNION ALL
      SELECT p.questions->(a.position::int - 1)->>'category', p."startedAt", a.answer->>'verdict' = 'correct', false
      FROM plays p, jsonb_array_elements(p.answers) WITH ORDINALITY a(answer, position)
      WHERE p."userId" = ${userId}::uuid AND p.status = 'finished' AND p."keysShown" <> 'withheld'
    ) answers GROUP BY 1, 2, 3`,
  )
}

/** It comes with a button to practise it, so it is a subject that practice offers. */
async function findWeakest(
  { db }: Scope,
  bestFirst: Statistics['subjects'],
): Promise<string | null> {
  for (const { category, answered, right } of bestFirst.toReversed()) {
    if (answered < ENOUGH_ANSWERS || right === answered) continue
    const where = {
      pool: 'practice' as const,
      retiredAt: null,
      isPaperOnly: false,
      categoryKey: foldText(category),
    }
    if (await db.question.findFirst({ where, select: { id: true } })) return category
  }
  return null
}

export async function readStatistics(scope: Scope, actor: Actor): Promise<Statistics> {
  const { userId } = actor
  const cells = await readCells(scope, userId)
  const subjects = [...new Set(cells.map(({ category }) => category))]
    .map((category) => ({ category, ...sum(cells.filter((cell) => cell.category === category)) }))
    .sort(
      (a, b) => b.right / b.answered - a.right / a.answered || a.category.localeCompare(b.category),
    )
  const today = dayOf(scope.clock.now())
  return {
    ...sum(cells),
    ...(await readWinRate(scope, { userId })),
    practiceAnswers: sum(cells.filter(({ isPractice }) => isPractice)).answered,
    streak: (await readDailyProgress(scope, actor)).streak,
    subjects,
    days: Array.from({ length: DAYS }, (_, index) => {
      const day = addDays(today, index + 1 - DAYS)
      return { day, ...sum(cells.filter((cell) => cell.day === day)) }
    }),
    weakestSubject: await findWeakest(scope, subjects),
    recentPlays: await scope.db.play.findMany({
      where: { userId, kind: 'prize', status: 'finished' },
      select: { id: true, score: true, reward: true, startedAt: true },
      orderBy: { startedAt: 'desc' },
      take: 10,
    }),
  }
}
