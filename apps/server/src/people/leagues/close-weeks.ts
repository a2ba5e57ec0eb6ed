import { LEAGUES } from '@champion/shared/progress'
import { addMs, dayOf, HOUR, startOfDay, weekOf } from '@champion/shared/time'
import { z } from 'zod'
import { type LeagueMember, Prisma } from '../../platform/database/generated/client.ts'
import { queryRows } from '../../platform/database/rows.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import type { Notice } from '../../platform/outbox/notice.ts'
import { notify } from '../inbox/notify.ts'
import { bestFirst, GROUP_SIZE, tierAfter } from './league.rules.ts'

type Group = Pick<LeagueMember, 'week' | 'pool' | 'groupNo'>

/** Few enough that a step holds neither a lock nor the main thread for long. */
const GROUPS_PER_STEP = 10
const MORNING_HOUR = 7

const groupRow = z.object({ week: z.string(), pool: z.number(), groupNo: z.number() })
const memberRow = groupRow.extend({
  userId: z.string(),
  tier: z.number(),
  xp: z.number(),
  scoredAt: z.date(),
  rank: z.number().nullable(),
})

const isSameGroup = (a: Group, b: Group): boolean =>
  a.week === b.week && a.pool === b.pool && a.groupNo === b.groupNo

function resultNotice(scope: Scope, tier: number, nextTier: number): Notice {
  const league = `ligue ${LEAGUES[nextTier]}`
  const [title, text] =
    nextTier > tier
      ? [`Vous montez en ${league} 🏆`, 'Bravo pour votre semaine ! Une nouvelle commence.']
      : nextTier < tier
        ? [`Vous descendez en ${league}`, 'Une nouvelle semaine commence : de quoi remonter.']
        : [`Vous restez en ${league}`, 'La semaine est terminée, et une nouvelle commence.']
  return {
    title,
    text,
    link: { label: 'Voir ma ligue', path: '/ligue' },
    sendAt: addMs(startOfDay(dayOf(scope.clock.now())), MORNING_HOUR * HOUR),
  }
}

/** Gives each member their rank and next tier, once, whoever else is closing the same groups. */
export async function closeGroups(scope: Tx, groups: Group[]): Promise<void> {
  const wanted = groups.map(
    ({ week, pool, groupNo }) => Prisma.sql`(${week}, ${pool}::int, ${groupNo}::int)`,
  )
  const members = await queryRows(
    scope,
    memberRow,
    Prisma.sql`
    SELECT * FROM league_members WHERE (week, pool, "groupNo") IN (${Prisma.join(wanted)})
    ORDER BY week, pool, "groupNo", "userId" FOR NO KEY UPDATE`,
  )
  const results = groups.flatMap((group) =>
    bestFirst(members.filter((member) => isSameGroup(member, group))).flatMap(
      ({ userId, week, tier, rank }, index, all) =>
        rank === null
          ? [
              {
                userId,
                week,
                tier,
                rank: index + 1,
                nextTier: tierAfter(tier, index + 1, all.length),
              },
            ]
          : [],
    ),
  )
  await scope.db.$executeRaw`
    UPDATE league_members m SET rank = result.rank, "nextTier" = result."nextTier"
    FROM jsonb_to_recordset(${JSON.stringify(results)}::jsonb) result ("userId" uuid, week text, rank int, "nextTier" int)
    WHERE m."userId" = result."userId" AND m.week = result.week`

  const moves = new Map(results.map((result) => [`${result.tier} ${result.nextTier}`, result]))
  for (const { tier, nextTier } of moves.values()) {
    const moved = results.filter((result) => result.tier === tier && result.nextTier === nextTier)
    await notify(
      scope,
      moved.map(({ userId }) => userId),
      resultNotice(scope, tier, nextTier),
      'news',
    )
  }
}

/** Any week that is over, however long ago. Returns whether more may be left. */
export async function closePastWeeks(deps: Deps): Promise<boolean> {
  const groups = await queryRows(
    deps,
    groupRow,
    Prisma.sql`
    SELECT DISTINCT week, pool, "groupNo" FROM (
      SELECT week, pool, "groupNo" FROM league_members WHERE rank IS NULL AND week < ${weekOf(deps.clock.now())}
      ORDER BY week, pool, "groupNo" LIMIT ${GROUPS_PER_STEP * GROUP_SIZE}) open`,
  )
  if (groups.length > 0) await inTransaction(deps, (scope) => closeGroups(scope, groups))
  return groups.length > 0
}
