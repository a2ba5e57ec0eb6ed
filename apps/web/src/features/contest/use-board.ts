import { MINUTE, SECOND } from '@champion/shared/time'
import { useMemo } from 'react'
import type { Query } from '../../api/query-state.tsx'
import { type Outputs, trpc } from '../../api/trpc.ts'
import { startStopwatch, type Stopwatch } from '../../ui/use-elapsed.ts'

export type Board = Outputs['contest']['board']
export type Upcoming = Board['upcoming'][number]

/** Whether nothing stops the player that the payment page cannot put right. */
export function canBeMended({ refusal }: Pick<Upcoming, 'refusal'>): boolean {
  return !refusal || ['CONTEST_FEE_UNCOVERED', 'BIRTH_DATE_REQUIRED'].includes(refusal.appCode)
}

/** Asks again just after the next change of phase, and rarely otherwise: data is expensive. */
function refetchDelay(board: Board | undefined): number {
  if (!board) return MINUTE
  const now = Date.parse(board.now)
  const delays = board.upcoming.flatMap(
    ({ phase, entryOpensAt, entryClosesAt, startsAt, endsAt, seats, seatsLeft }) => {
      // Spread by the size of the crowd, so that its phones do not all ask in the same instant.
      const spread = ((now % 1000) / 1000) * (SECOND + 10 * (seats - seatsLeft))
      if (phase === 'counting') return [3 * SECOND + spread]
      // The start needs no request: the page follows the server's clock.
      const changes = [entryOpensAt, entryClosesAt, endsAt].filter(
        (instant) => instant !== startsAt,
      )
      return changes
        .map((instant) => Date.parse(instant) - now)
        .flatMap((delay) => (delay > 0 ? [delay + spread] : []))
    },
  )
  return Math.min(5 * MINUTE, ...delays)
}

export function useBoard(): Query<Board> {
  return trpc.contest.board.useQuery(undefined, {
    refetchInterval: ({ state }) => (state.error ? 8 * SECOND : refetchDelay(state.data)),
  })
}

export interface ServerClock {
  origin: number
  stopwatch: Stopwatch
}

/** Runs from the time that came with the board. The phone's own clock is never read for the date. */
export function useServerClock(serverTime = ''): ServerClock {
  return useMemo(
    () => ({ origin: Date.parse(serverTime), stopwatch: startStopwatch() }),
    [serverTime],
  )
}
