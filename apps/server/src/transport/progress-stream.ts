import type { Context as HonoContext } from 'hono'
import { stream } from 'hono/streaming'
import { toFailure } from './failure.ts'
import type { RouteEnv } from './route.ts'
import { type ErrorShape, toErrorShape } from './trpc.ts'

/** One JSON line each: progress while working, then the report or the error. */
export type WorkEvent<Report> = { progress: number } | { report: Report } | { error: ErrorShape }

/** For long work, which goes on to its end even if the connection drops. */
export function streamProgress<Report>(
  c: HonoContext<RouteEnv>,
  work: (onProgress: (done: number, total: number) => void) => Promise<Report>,
): Response {
  c.header('Content-Type', 'application/x-ndjson')
  return stream(c, async (output) => {
    const send = (event: WorkEvent<Report>): Promise<unknown> =>
      output.writeln(JSON.stringify(event))
    try {
      await send({ report: await work((done, total) => void send({ progress: done / total })) })
    } catch (err) {
      const failure = toFailure(err)
      if (failure.status === 500) c.var.deps.log.error({ err }, 'import failed')
      await send({ error: toErrorShape(failure) })
    }
  })
}
