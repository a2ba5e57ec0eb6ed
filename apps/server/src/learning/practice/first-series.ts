import { SERIES_LENGTH } from '@champion/shared/practice'
import { foldText } from '@champion/shared/text'
import { showInPractice, type ShownQuestion } from '../../bank/questions/show-in-practice.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import { type PackQuestion, toPackQuestion } from './packs.ts'

/** The first question shares a small screen with the home page's title. */
const IS_SHORT = Prisma.sql`rich IS NULL AND length(text) <= 90 AND cardinality(options) <= 4 AND 32 >= ALL (SELECT length(unnest(options)))`

/** Reads the index from a random point, as anyone may ask. */
async function drawRun(scope: Scope, where: Prisma.Sql, count: number): Promise<ShownQuestion[]> {
  const pivot = scope.random()
  const order = Prisma.sql`"drawOrder"`
  const after = await showInPractice(
    scope,
    Prisma.sql`${where} AND "drawOrder" >= ${pivot}`,
    order,
    count,
  )
  if (after.length === count) return after
  return [
    ...after,
    ...(await showInPractice(
      scope,
      Prisma.sql`${where} AND "drawOrder" < ${pivot}`,
      order,
      count - after.length,
    )),
  ]
}

/** A series for someone who has no account yet, in the subject asked for or in any. */
export async function readFirstSeries(
  scope: Scope,
  category?: string,
  begunIds: string[] = [],
): Promise<{ questions: PackQuestion[] }> {
  const inSubject = (name: string): Prisma.Sql => Prisma.sql`"categoryKey" = ${foldText(name)}`
  const wanted = category ? inSubject(category) : Prisma.sql`true`
  let start =
    begunIds.length > 0
      ? await showInPractice(
          scope,
          Prisma.sql`id = ANY (${begunIds}::uuid[])`,
          Prisma.sql`array_position(${begunIds}::uuid[], id)`,
          SERIES_LENGTH,
        )
      : await drawRun(scope, Prisma.sql`${wanted} AND ${IS_SHORT}`, 1)
  if (start.length === 0) start = await drawRun(scope, wanted, 1)
  const [first] = start
  if (!first) return { questions: [] }
  const others = await drawRun(
    scope,
    Prisma.sql`${inSubject(first.category)} AND id <> ALL (${start.map(({ id }) => id)}::uuid[])`,
    SERIES_LENGTH - start.length,
  )
  return { questions: [...start, ...others].map(toPackQuestion) }
}
