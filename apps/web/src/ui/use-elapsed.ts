import { useEffect, useState } from 'react'

/** Gives the milliseconds since it was started. */
export type Stopwatch = () => number

/**
 * Measures durations only, so a phone set to the wrong time still counts right. It takes the
 * longer of two clocks: the steady one stops while some phones sleep.
 */
export function startStopwatch(): Stopwatch {
  const [steady, wall] = [performance.now(), Date.now()]
  return () => Math.max(performance.now() - steady, Date.now() - wall)
}

export function useElapsed(stopwatch: Stopwatch, everyMs: number): number {
  const [reading, setReading] = useState({ stopwatch, elapsed: stopwatch() })
  useEffect(() => {
    const timer = setInterval(() => setReading({ stopwatch, elapsed: stopwatch() }), everyMs)
    return () => clearInterval(timer)
  }, [stopwatch, everyMs])
  return reading.stopwatch === stopwatch ? reading.elapsed : 0
}
