import { QUESTION_MS, QUESTIONS_PER_PLAY } from '@champion/shared/play'
import type { GameMode } from '../engine/game-mode.ts'
import { winningScore } from './contest.rules.ts'

declare module '../engine/game-mode.ts' {
  interface PlayKinds {
    contest: true
  }
}

export const contestMode: GameMode<'contest'> = {
  kind: 'contest',
  terms: { length: QUESTIONS_PER_PLAY, questionMs: QUESTION_MS, keysShown: 'withheld' },
  // Stopping at an outage would tell a player that their earlier answers were right.
  isCalledOff: () => false,
  // Points, prizes and refunds wait for the close: see `settleContest`.
  ending: () => ({ reward: 0, writes: [], entry: null }),
  redress: {
    winEntryType: 'contest_prize',
    isVoid: async ({ db }, playId) =>
      (await db.contestEntry.count({ where: { playId, outcome: 'refunded' } })) > 0,
    async prizeAt({ db }, { id: playId }, score) {
      const { contest, prize } = await db.contestEntry.findUniqueOrThrow({
        where: { playId },
        include: { contest: true },
      })
      return score >= winningScore(contest) ? (contest.potShare ?? prize) : 0
    },
    async recordWin({ db }, playId, prize) {
      await db.contestEntry.updateMany({ where: { playId }, data: { outcome: 'won', prize } })
    },
  },
}
