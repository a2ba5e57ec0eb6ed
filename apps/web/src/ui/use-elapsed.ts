import { useEffect, useState } from 'react'

/** Gives the milliseconds since it was started. */
export type Stopwatch = () => number

let sleptMs = 0

// The steady clock stops while some phones sleep; only then is the wall clock trusted.
if (typeof document !== 'undefined') {
  let gapWhenHidden = Infinity
  document.addEventListener('visibilitychange', () => {
    const gap = Date.now() - performance.now()
    if (!document.hidden) sleptMs += Math.max(0, gap - gapWhenHidden)
    gapWhenHidden = document.hidden ? gap : Infinity
  })
}

/** Measures durations only, so a phone set to the wrong time still counts right. */
export function startStopwatch(): Stopwatch {
  const start = performance.now() + sleptMs
  return () => performance.now() + sleptMs - start
}

export function useElapsed(stopwatch: Stopwatch, everyMs: number): number {
  const [reading, setReading] = useState({ stopwatch, elapsed: stopwatch() })
  useEffect(() => {
    const timer = setInterval(() => setReading({ stopwatch, elapsed: stopwatch() }), everyMs)
    return () => clearInterval(timer)
  }, [stopwatch, everyMs])
  return reading.stopwatch === stopwatch ? reading.elapsed : 0
}
