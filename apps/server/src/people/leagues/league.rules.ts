import { LEAGUES } from '@champion/shared/progress'
import type { LeagueMember } from '../../platform/database/generated/client.ts'

export const GROUP_SIZE = 30
/** With fewer players than this, tiers would leave people alone, so all share the same groups. */
export const ENOUGH_FOR_TIERS = 2 * GROUP_SIZE
export const MIXED_POOL = -1

/** Of a full group seven go up and five down, and of a smaller one the same shares. */
export function tierAfter(tier: number, rank: number, size: number): number {
  if (rank <= Math.ceil((size * 7) / GROUP_SIZE)) return Math.min(tier + 1, LEAGUES.length - 1)
  return rank > size - Math.floor((size * 5) / GROUP_SIZE) ? Math.max(tier - 1, 0) : tier
}

/** Of two equal scores, the one reached first is ahead. */
export function bestFirst<Member extends Pick<LeagueMember, 'xp' | 'scoredAt' | 'userId'>>(
  members: Member[],
): Member[] {
  return members.toSorted(
    (a, b) =>
      b.xp - a.xp ||
      a.scoredAt.getTime() - b.scoredAt.getTime() ||
      a.userId.localeCompare(b.userId),
  )
}
