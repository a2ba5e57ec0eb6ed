import { boardSpreadMs, COUNTING_PAUSE_MS } from '@champion/shared/contest-crowd'
import { MINUTE, SECOND } from '@champion/shared/time'
import { useQueryClient } from '@tanstack/react-query'
import { useEffect, useMemo, useRef } from 'react'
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
      const spread = ((now % 1000) / 1000) * boardSpreadMs(seats - seatsLeft)
      if (phase === 'counting') return [COUNTING_PAUSE_MS + spread]
      // The start needs no request: the page follows the server's clock.
      const changes = [entryOpensAt, entryClosesAt, endsAt].filter(
        (instant) => instant !== startsAt,
      )
      return changes
        .map((instant) => Date.parse(instant) - now)
        .flatMap((delay) => (delay > 0 ? [delay + spread + COUNTING_PAUSE_MS] : []))
    },
  )
  return Math.min(5 * MINUTE, ...delays)
}

export function useBoard(): Query<Board> {
  return trpc.contest.board.useQuery(undefined, {
    refetchInterval: ({ state }) => (state.error ? 8 * SECOND : refetchDelay(state.data)),
    // A glance at another app is no reason to ask again.
    staleTime: 30 * SECOND,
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

/** Reads the balance again when a prize or a refund comes while the page is open. */
export function useBalanceAfter(board: Board | undefined): void {
  const queryClient = useQueryClient()
  const result = board?.lastResult
  const paid =
    board && (result && result.outcome !== 'lost' ? `${result.name} ${result.playId}` : '')
  const known = useRef(paid)
  useEffect(() => {
    if (paid && known.current !== undefined && paid !== known.current)
      void queryClient.invalidateQueries({ queryKey: ['balance-in-view'] })
    known.current = paid
  }, [paid, queryClient])
}
