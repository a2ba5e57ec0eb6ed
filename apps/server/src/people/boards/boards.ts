import { SECOND, weekOf } from '@champion/shared/time'
import type { Actor } from '../../platform/actor.ts'
import type { BoardKind, BoardScore } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { countUse, type Limit } from '../../platform/rate-limit.ts'

export interface BoardRow {
  /** A school's id, or a province's name. */
  key: string
  rank: number
  name: string
  province: string | null
  players: number
  score: number
}

const SHOWN = 30
/** A score is the week's XP per active player, over at least this many: one star is not a school. */
const LEAST_PLAYERS = 5
const REFRESHES: Limit = { name: 'boards', max: 1, windowMs: 55 * SECOND }

/** A running total would queue a whole province's answers behind one row. */
export async function refreshBoards(deps: Deps): Promise<void> {
  if ((await countUse(deps, REFRESHES, '')) > 0) return
  const week = weekOf(deps.clock.now())
  await inTransaction(deps, async ({ db }) => {
    await db.boardScore.deleteMany()
    await db.$executeRaw`
      INSERT INTO board_scores (kind, key, week, players, score)
      SELECT * FROM (
        SELECT CASE WHEN grouping(u.province) = 0 THEN 'province' ELSE 'school' END::"BoardKind",
          coalesce(u.province, u."schoolId"::text) AS key, ${week}::text, count(*),
          sum(m.xp) / greatest(count(*), ${LEAST_PLAYERS})
        FROM league_members m JOIN users u ON u.id = m."userId"
        WHERE m.week = ${week} AND u.province IS NOT NULL
        GROUP BY GROUPING SETS (u.province, u."schoolId")) totals
      WHERE key IS NOT NULL ON CONFLICT DO NOTHING`
  })
}

export async function readStandings(
  { db, clock }: Scope,
  actor: Actor | null,
  kind: BoardKind,
): Promise<{ rows: BoardRow[]; mine: BoardRow | null }> {
  const where = { kind, week: weekOf(clock.now()) }
  const player =
    actor &&
    (await db.user.findUnique({
      where: { id: actor.userId },
      select: { schoolId: true, province: true },
    }))
  const key = kind === 'school' ? player?.schoolId : player?.province
  const top = await db.boardScore.findMany({
    where,
    orderBy: [{ score: 'desc' }, { key: 'asc' }],
    take: SHOWN,
  })
  const own = key ? await db.boardScore.findMany({ where: { ...where, key } }) : []
  const ids = kind === 'school' ? [...top, ...own].map((row) => row.key) : []
  const schools = await db.school.findMany({ where: { id: { in: ids } } })

  function describe({ key, players, score }: BoardScore, rank: number): BoardRow[] {
    const school = schools.find(({ id }) => id === key)
    // It was merged or removed within the minute.
    if (kind === 'school' && !school) return []
    return [
      { key, rank, name: school?.name ?? key, province: school?.province ?? null, players, score },
    ]
  }

  const [mine] = own
  const ahead = mine
    ? await db.boardScore.count({ where: { ...where, score: { gt: mine.score } } })
    : 0
  return {
    rows: top.flatMap((row) =>
      describe(row, top.findIndex(({ score }) => score === row.score) + 1),
    ),
    mine: (mine && describe(mine, ahead + 1)[0]) ?? null,
  }
}
