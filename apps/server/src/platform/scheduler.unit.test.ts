import { expect, test } from 'vitest'
import type { Deps } from './deps.ts'
import { createLog } from './log.ts'
import { startJobs } from './scheduler.ts'

const deps = { log: createLog('silent') } as Deps

test('a job that hangs is told to stop, and runs again without being waited for', async () => {
  const signals: AbortSignal[] = []
  const run = ({ signal }: Deps) =>
    signals.push(signal!) === 1 ? new Promise<void>(() => {}) : Promise.resolve()
  const stop = startJobs(deps, [{ name: 'stuck', everyMs: 1, deadlineMs: 20, run }])

  await expect.poll(() => signals.length, { timeout: 20_000 }).toBeGreaterThan(1)
  await stop()

  expect(signals[0]!.aborted).toBe(true)
})

test('stopping reaches a job in the middle of its run', async () => {
  let wasTold = false
  const run = async ({ signal }: Deps) => {
    await new Promise((resolve) => signal!.addEventListener('abort', resolve))
    wasTold = true
  }

  await startJobs(deps, [{ name: 'long', everyMs: 1, deadlineMs: 600_000, run }])()

  expect(wasTold).toBe(true)
})
