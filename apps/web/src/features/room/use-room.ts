import { extraMsFor } from '@champion/shared/play'
import { SECOND } from '@champion/shared/time'
import { useEffect, useRef, useState } from 'react'
import { startStopwatch, type Stopwatch, useElapsed } from '../../ui/use-elapsed.ts'
import { followRoom, type RoomView } from './follow-room.ts'

export interface LiveRoom {
  code: string
  view: RoomView
  /** Null with no question open, or no time limit. */
  clock: { closesInMs: number; stopwatch: Stopwatch } | null
  /** Reads the room again, without waiting for the stream. */
  refresh: () => void
}

export function useRoom(
  code: string,
  firstTicket: string,
): { room?: LiveRoom; isReached: boolean; refusal: unknown } {
  // The door signs a new one each time that it is read.
  const [ticket] = useState(firstTicket)
  const [seen, setSeen] = useState<Pick<LiveRoom, 'view' | 'clock'>>()
  const [isReached, onReach] = useState(true)
  const [refusal, onRefused] = useState<unknown>()
  const follower = useRef<{ ask: () => void }>(null)
  useEffect(() => {
    function onView(view: RoomView, isClockFresh: boolean): void {
      const { closesInMs } = view
      const clock = closesInMs === null ? null : { closesInMs, stopwatch: startStopwatch() }
      // A slow reply can come after the stream has moved on.
      setSeen((last) =>
        last && last.view.step > view.step
          ? last
          : { view, clock: isClockFresh ? clock : (last?.clock ?? null) },
      )
    }
    const following = followRoom(code, ticket, { onView, onReach, onRefused })
    follower.current = following
    return following.stop
  }, [code, ticket])
  return {
    room: seen && { ...seen, code, refresh: () => follower.current?.ask() },
    isReached,
    refusal,
  }
}

const AT_REST = startStopwatch()

export function useTimeLeft({ clock, view }: LiveRoom): number | null {
  const elapsed = useElapsed(clock?.stopwatch ?? AT_REST, 250)
  return (
    clock &&
    Math.min(
      (view.seconds ?? 0) * SECOND + extraMsFor(view.question?.display),
      Math.max(0, clock.closesInMs - elapsed),
    )
  )
}
