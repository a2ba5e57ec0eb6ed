import { potOf, sharePot } from '@champion/shared/pot'
import type { Contest } from '../../platform/database/generated/client.ts'
import type { Deps } from '../../platform/deps.ts'
import { sheetOf } from '../engine/play.row.ts'
import { outcomeOf } from './contest.rules.ts'
import { findContest } from './schedule.ts'

/**
 * A closed contest with its winning score and share, which the first server to get here stores for
 * all. Null while a play has no score yet.
 */
export async function withPotShared(deps: Deps, id: string): Promise<Contest | null> {
  const contest = await findContest(deps, id)
  const pot = potOf(contest)
  if (!pot || contest.status !== 'closed' || contest.potShare !== null) return contest
  const plays = await deps.db.play.findMany({
    where: { contestEntry: { contestId: id } },
    select: { fee: true, score: true, status: true, answers: true },
  })
  if (plays.some(({ status }) => status === 'running')) return null
  const kept = plays.filter(
    ({ answers }) => outcomeOf(contest, sheetOf({ questions: [], answers }).answers) !== 'refunded',
  )
  const { score: potScore, share: potShare } = sharePot(pot, kept)
  await deps.db.contest.updateMany({ where: { id, potShare: null }, data: { potScore, potShare } })
  return findContest(deps, id)
}
