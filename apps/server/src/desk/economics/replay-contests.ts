import type { Economy } from '@champion/shared/economy'
import { QUESTIONS_PER_PLAY } from '@champion/shared/play'
import { potOf, sharePot } from '@champion/shared/pot'
import { type Terms, winnings } from '../../games/contest/contest.rules.ts'
import type { Scope } from '../../platform/deps.ts'
import type { Takings } from './replay-plays.ts'

export interface ReplayedContests {
  count: number
  actual: Takings
  tried: Takings
}

export const saturdayTerms = (economy: Economy): Omit<Terms, `${string}At`> => ({
  fee: economy.contestFee,
  seats: economy.contestSeats,
  ...winnings(economy.contestPrize, economy.contestPotPercent, economy.contestPotMinimum),
})

function replaySaturday(scores: number[], economy: Economy): Takings {
  const terms = saturdayTerms(economy)
  const entries = scores.slice(0, terms.seats).map((score) => ({ fee: terms.fee, score }))
  const pot = potOf(terms)
  const { winners, share } = pot
    ? sharePot(pot, entries)
    : {
        winners: entries.filter(({ score }) => score === QUESTIONS_PER_PLAY).length,
        share: terms.prize,
      }
  return { fees: entries.length * terms.fee, prizes: winners * share }
}

/** A special contest has terms of its own, and counts as it was. */
export async function replayContests(
  { db }: Scope,
  from: Date,
  economy: Economy,
): Promise<ReplayedContests> {
  const contests = await db.contest.findMany({
    where: { status: 'closed', settledAt: { gte: from }, seatsTaken: { gt: 0 } },
    select: {
      week: true,
      entries: {
        where: { outcome: { not: 'refunded' } },
        select: { fee: true, play: { select: { score: true, reward: true } } },
        orderBy: { id: 'asc' },
      },
    },
  })
  const total = (parts: Takings[]): Takings => ({
    fees: parts.reduce((sum, { fees }) => sum + fees, 0),
    prizes: parts.reduce((sum, { prizes }) => sum + prizes, 0),
  })
  const replays = contests.map(({ week, entries }) => {
    const actual = total(entries.map(({ fee, play }) => ({ fees: fee, prizes: play?.reward ?? 0 })))
    const scores = entries.map(({ play }) => play?.score ?? 0)
    return { actual, tried: week ? replaySaturday(scores, economy) : actual }
  })
  return {
    count: contests.length,
    actual: total(replays.map(({ actual }) => actual)),
    tried: total(replays.map(({ tried }) => tried)),
  }
}
