import type pg from 'pg'

const SAMPLE_MS = 100
/** Queries waiting for each connection: about a second of work. */
const MAX_WAITING_PER_CONNECTION = 100

export interface LoadGauge {
  isOverloaded(): boolean
  stop(): void
}

/** Watches the two things that run out: the event loop and the database connections. */
export function watchLoad(pool: pg.Pool, maxDelayMs: number): LoadGauge {
  let delayMs = 0
  let sampledAt = performance.now()
  const timer = setInterval(() => {
    const now = performance.now()
    // Smoothed, and capped so that one long pause does not turn people away for seconds.
    const lateMs = Math.min(Math.max(0, now - sampledAt - SAMPLE_MS), 2 * maxDelayMs)
    delayMs += (lateMs - delayMs) / 4
    sampledAt = now
  }, SAMPLE_MS).unref()

  return {
    isOverloaded: () =>
      maxDelayMs > 0 &&
      (delayMs > maxDelayMs || pool.waitingCount > MAX_WAITING_PER_CONNECTION * pool.options.max),
    stop: () => clearInterval(timer),
  }
}
