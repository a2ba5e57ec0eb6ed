import { setTimeout as sleep } from 'node:timers/promises'
import type { Deps } from './deps.ts'

/** Recurring work. Every server runs every job, so each must be safe to run twice at once. */
export interface Job {
  name: string
  everyMs: number
  /** Resolves to true when it should run again at once. */
  run(deps: Deps): Promise<boolean | void>
}

async function repeat(deps: Deps, job: Job, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const hasMore = await job
      .run(deps)
      .catch((err: unknown) => deps.log.error({ err, job: job.name }, 'job failed'))
    if (hasMore !== true) await sleep(job.everyMs, undefined, { signal }).catch(() => undefined)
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
