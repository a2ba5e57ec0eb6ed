import { QUESTION_MS, QUESTIONS_PER_PLAY } from '@champion/shared/play'
import { Prisma } from '../../platform/database/generated/client.ts'
import type { Ending, GameMode } from '../engine/game-mode.ts'
import { playEntry } from '../engine/play-entries.ts'
import { isPerfect, type Play, wasCutShort } from '../engine/play.rules.ts'
import { addPointsSql } from '../ranking/ranking.service.ts'

declare module '../engine/game-mode.ts' {
  interface PlayKinds {
    prize: true
  }
}

export function rewardOf(play: Play): number {
  return isPerfect(play) ? play.prize : 0
}

function refund(play: Play): Ending {
  const giveTrialBack = Prisma.sql`
    UPDATE users SET "freeQuizzesLeft" = "freeQuizzesLeft" + 1, "trialsUsed" = "trialsUsed" - 1
    FROM saved WHERE users.id = saved."userId" AND saved."isTrial"`
  const description = 'Partie interrompue par une panne : remboursée'
  return {
    reward: 0,
    writes: [giveTrialBack],
    entry: { ...playEntry('refund', play), type: 'refund', amount: play.fee, description },
  }
}

function payOut(play: Play, now: Date): Ending {
  const reward = rewardOf(play)
  const description = 'Récompense pour un score parfait'
  return {
    reward,
    writes: [addPointsSql(Prisma.sql`SELECT * FROM saved WHERE "isRanked"`, play.startedAt, now)],
    entry:
      reward > 0
        ? { ...playEntry('reward', play), type: 'reward', amount: reward, description }
        : null,
  }
}

export const quizMode: GameMode<'prize'> = {
  kind: 'prize',
  terms: { length: QUESTIONS_PER_PLAY, questionMs: QUESTION_MS, keysShown: 'eachAnswer' },
  isCalledOff: wasCutShort,
  ending: (play, now) => (play.status === 'refunded' ? refund(play) : payOut(play, now)),
  redress: {
    winEntryType: 'reward',
    isVoid: () => Promise.resolve(false),
    prizeAt: (_scope, { prize }, score) => Promise.resolve(score >= QUESTIONS_PER_PLAY ? prize : 0),
    recordWin: () => Promise.resolve(),
  },
}
