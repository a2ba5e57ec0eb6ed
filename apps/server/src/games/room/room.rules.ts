import { extraMsFor, PAUSE_MS } from '@champion/shared/play'
import { addMs, HOUR, SECOND } from '@champion/shared/time'
import { z } from 'zod'
import type { DealtQuestion } from '../../bank/questions/draw.ts'
import type { Room } from '../../platform/database/generated/client.ts'
import { type QuestionClock, timeLeftMs } from '../engine/play.rules.ts'

/** A room that its host has left alone for this long is over. */
export const IDLE_ROOM_MS = 12 * HOUR

const FULL_POINTS = 1000

type Timed = Pick<Room, 'seconds' | 'steppedAt'> & { question: DealtQuestion | null }

/** It starts after the pause, which hides the way to the phones. Null with no time limit. */
export function clockOf({ seconds, steppedAt, question }: Timed): QuestionClock | null {
  return seconds === null
    ? null
    : {
        questionStartsAt: addMs(steppedAt, PAUSE_MS),
        questionMs: seconds * SECOND + extraMsFor(question?.rich),
      }
}

/** For a right answer. When speed counts, the last second is worth half of the first. */
export function pointsAt(room: Timed & Pick<Room, 'speedCounts'>, now: Date): number {
  const clock = room.speedCounts ? clockOf(room) : null
  return clock
    ? Math.round((FULL_POINTS * (1 + timeLeftMs(clock, now) / clock.questionMs)) / 2)
    : FULL_POINTS
}

export function isOver(
  { phase, steppedAt }: Pick<Room, 'phase' | 'steppedAt'>,
  now: Date,
): boolean {
  return phase === 'podium' || now >= addMs(steppedAt, IDLE_ROOM_MS)
}

export const tallySchema = z.object({
  /** How many chose each option. */
  spread: z.array(z.number()),
  playerCount: z.number(),
  top: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      avatar: z.number(),
      points: z.number(),
      rank: z.number(),
    }),
  ),
})
export type RoomTally = z.infer<typeof tallySchema>
