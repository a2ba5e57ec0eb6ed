import { toError } from '../../api/files.ts'
import type { WorkEvent } from '../../api/trpc.ts'

/** The last whole line of the reply so far. */
function lastEvent<Report>(reply: string): WorkEvent<Report> {
  return JSON.parse(reply.split('\n').slice(-2, -1)[0] ?? '{"progress":0}') as WorkEvent<Report>
}

export function readReport<Report>(reply: string): Report {
  const event = lastEvent<Report>(reply)
  if ('report' in event) return event.report
  throw 'error' in event ? toError(event.error) : new Error('The reply was cut short')
}

export function progressIn(reply: string): number {
  const event = lastEvent(reply)
  return 'progress' in event ? event.progress : 1
}
