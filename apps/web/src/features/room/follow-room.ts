import { SECOND } from '@champion/shared/time'
import { STREAM_PING_MS } from '@champion/shared/together'
import { isTransient } from '../../api/errors.ts'
import { api, type Outputs } from '../../api/trpc.ts'

export type RoomView = Outputs['room']['state']

interface Listener {
  /** `isClockFresh`: its `closesInMs` has just been worked out. */
  onView: (view: RoomView, isClockFresh: boolean) => void
  onReach: (isReached: boolean) => void
  onRefused: (error: unknown) => void
}

const POLL_MS = 2 * SECOND
const SILENCE_MS = STREAM_PING_MS + 5 * SECOND

/**
 * Listens to the stream, and asks `room.state` while none gets through. It uses `EventSource`
 * itself, as tRPC's link would join every page's first load.
 */
export function followRoom(
  code: string,
  ticket: string,
  { onView, onReach, onRefused }: Listener,
): { ask: () => void; stop: () => void } {
  let stream: EventSource | undefined
  let heardAt = 0
  let isStreaming = false
  let isAsking = false
  let isStopped = false

  function show(view: RoomView, isClockFresh: boolean): void {
    if (isStopped) return
    onReach(true)
    onView(view, isClockFresh)
    if (view.phase === 'podium' || view.me?.isRemoved) stop()
  }

  function listen(): void {
    stream?.close()
    isStreaming = false
    heardAt = performance.now()
    let view: RoomView | undefined
    stream = new EventSource(
      `/trpc/room.follow?input=${encodeURIComponent(JSON.stringify({ ticket }))}`,
    )
    stream.addEventListener('message', ({ data }: MessageEvent<string>) => {
      const changes = JSON.parse(data) as RoomView
      view = { ...view, ...changes }
      isStreaming = true
      heardAt = performance.now()
      show(view, 'closesInMs' in changes)
    })
    stream.addEventListener('ping', () => (heardAt = performance.now()))
    stream.addEventListener('error', () => (isStreaming = false))
  }

  async function ask(): Promise<void> {
    if (isAsking || isStopped) return
    isAsking = true
    try {
      show(await api.room.state.query({ code }), true)
    } catch (error) {
      if (isTransient(error)) onReach(isStreaming)
      else if (!isStopped) {
        stop()
        onRefused(error)
      }
    }
    isAsking = false
  }

  // After a locked screen or a change of network, a dead stream may still look open.
  function wake(): void {
    if (document.hidden) return
    listen()
    void ask()
  }

  const timer = setInterval(() => {
    if (performance.now() - heardAt > SILENCE_MS) listen()
    if (!isStreaming && !document.hidden) void ask()
  }, POLL_MS)

  function stop(): void {
    isStopped = true
    stream?.close()
    clearInterval(timer)
    document.removeEventListener('visibilitychange', wake)
    removeEventListener('online', wake)
  }

  document.addEventListener('visibilitychange', wake)
  addEventListener('online', wake)
  listen()
  return { ask: () => void ask(), stop }
}
