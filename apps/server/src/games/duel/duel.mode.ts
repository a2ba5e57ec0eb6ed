import { extraMsFor, QUESTION_MS, QUESTIONS_PER_PLAY } from '@champion/shared/play'
import { Prisma } from '../../platform/database/generated/client.ts'
import type { GameMode } from '../engine/game-mode.ts'
import type { Play } from '../engine/play.rules.ts'

declare module '../engine/game-mode.ts' {
  interface PlayKinds {
    duel: true
  }
}

/** A question that was not answered counts for all its time. */
function timeOf({ questions, answers, questionMs }: Play): number {
  return questions.reduce((sum, { rich }, index) => {
    const answer = answers[index]
    const allowedMs = questionMs + extraMsFor(rich)
    const spent = answer && answer.choice !== null ? answer.elapsedMs : allowedMs
    return sum + Math.min(allowedMs, Math.max(0, spent))
  }, 0)
}

export const duelMode: GameMode<'duel'> = {
  kind: 'duel',
  terms: { length: QUESTIONS_PER_PLAY, questionMs: QUESTION_MS, keysShown: 'eachAnswer' },
  isCalledOff: () => false,
  ending: (play) => ({
    reward: 0,
    entry: null,
    writes: [
      Prisma.sql`UPDATE duel_entries SET score = saved.score, "timeMs" = ${timeOf(play)}::int
        FROM saved WHERE "playId" = ${play.id}::uuid`,
    ],
  }),
  redress: null,
}
