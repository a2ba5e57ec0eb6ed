import { useEffect, useEffectEvent } from 'react'
import { useOnline } from './use-online.ts'

/**
 * Runs a task now, whenever `trigger` changes or the network or the page comes back, and at
 * intervals. A failure waits for the next run.
 */
export function useRepeatedOnline(
  task: (() => Promise<unknown>) | null,
  everyMs: number,
  trigger: unknown,
): void {
  const canRun = useOnline() && task !== null
  const run = useEffectEvent(() => void task?.().catch(() => undefined))
  useEffect(() => {
    if (!canRun) return undefined
    function runIfShown(): void {
      if (!document.hidden) run()
    }
    run()
    const timer = setInterval(runIfShown, everyMs)
    addEventListener('visibilitychange', runIfShown, true)
    return () => {
      clearInterval(timer)
      removeEventListener('visibilitychange', runIfShown, true)
    }
  }, [canRun, everyMs, trigger])
}
