import { setTimeout as sleep } from 'node:timers/promises'
import { MINUTE } from '@champion/shared/time'
import type { Deps } from './deps.ts'
import { within } from './within.ts'

/** Recurring work. Every server runs every job, so each must be safe to run twice at once. */
export interface Job {
  name: string
  everyMs: number
  /** Past it, `deps.signal` tells the run to stop, and the next one does not wait for it. */
  deadlineMs?: number
  /** Resolves to true when it should run again at once. */
  run(deps: Deps): Promise<boolean | void>
}

async function runOnce(deps: Deps, job: Job, stopping: AbortSignal): Promise<boolean> {
  const run = new AbortController()
  const abort = (): void => run.abort()
  stopping.addEventListener('abort', abort)
  const hasMore = await within(
    job.deadlineMs ?? MINUTE,
    job.run({ ...deps, signal: run.signal }).then(Boolean, (err: unknown) => {
      deps.log.error({ err, job: job.name }, 'job failed')
      return false
    }),
  )
  stopping.removeEventListener('abort', abort)
  if (hasMore !== undefined) return hasMore
  deps.log.warn({ job: job.name }, 'job past its deadline')
  abort()
  return false
}

async function repeat(deps: Deps, job: Job, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    if (!(await runOnce(deps, job, signal)))
      await sleep(job.everyMs, undefined, { signal }).catch(() => undefined)
  }
}

/** Starts the jobs, and returns the function that waits for them to stop. */
export function startJobs(deps: Deps, jobs: Job[]): () => Promise<void> {
  const stopping = new AbortController()
  const loops = jobs.map((job) => repeat(deps, job, AbortSignal.any([stopping.signal])))
  return async () => {
    stopping.abort()
    await Promise.all(loops)
  }
}
