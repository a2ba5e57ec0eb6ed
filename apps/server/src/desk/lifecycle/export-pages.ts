import { sheetOf } from '../../games/engine/play.row.ts'
import { REVEALED, reviewedQuestions } from '../../games/engine/review.ts'
import { type HistoryItem, readHistory } from '../../ledger/history.ts'
import type { Play, User } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'

/** A few milliseconds of the main thread, even for plays. */
const take = 100

/** `read` returns the rows that follow `last`. No page is empty. */
async function* inPages<Row>(
  read: (last?: Row) => Promise<Row[]>,
  size = take,
): AsyncGenerator<Row[]> {
  let page = await read()
  while (page.length > 0) {
    yield page
    page = page.length < size ? [] : await read(page.at(-1))
  }
}

interface PageQuery {
  where: { userId: string; id: { gt?: string } }
  orderBy: { id: 'asc' }
  take: number
}

/** A player's rows in a table that has an `id`. */
export function ownRows(
  { id: userId }: User,
  read: (query: PageQuery) => Promise<{ id: string }[]>,
  size = take,
): AsyncIterable<unknown[]> {
  return inPages<{ id: string }>(
    (last) => read({ where: { userId, id: { gt: last?.id } }, orderBy: { id: 'asc' }, take: size }),
    size,
  )
}

export function historyPages(scope: Scope, { id }: User): AsyncIterable<unknown[]> {
  return inPages<HistoryItem>((last) =>
    readHistory(scope, id, { before: last && BigInt(last.id), take }),
  )
}

export async function* playPages({ db }: Scope, { id: userId }: User): AsyncIterable<unknown[]> {
  const pages = inPages<Play>((last) =>
    db.play.findMany({
      where: {
        userId,
        ...REVEALED,
        ...(last && {
          startedAt: { gte: last.startedAt },
          NOT: { startedAt: last.startedAt, id: { lte: last.id } },
        }),
      },
      orderBy: [{ startedAt: 'asc' }, { id: 'asc' }],
      take,
    }),
  )
  for await (const plays of pages) {
    yield plays.map((play) => {
      const { kind, status, startedAt, fee, score, reward } = play
      const questions = reviewedQuestions(sheetOf(play))
      return { kind, status, startedAt, fee, score, reward, questions }
    })
  }
}
