import { toError } from '../../api/files.ts'
import type { ImportEvent } from '../../api/trpc.ts'

export type Report = Extract<ImportEvent, { report: unknown }>['report']
export type KeyQuestion = NonNullable<Report['keyQuestion']>
export type KeyStyle = NonNullable<KeyQuestion['chosen']>

/** The last whole line of the reply so far. */
function lastEvent(reply: string): ImportEvent {
  return JSON.parse(reply.split('\n').slice(-2, -1)[0] ?? '{"progress":0}') as ImportEvent
}

export function readReport(reply: string): Report {
  const event = lastEvent(reply)
  if ('report' in event) return event.report
  throw 'error' in event ? toError(event.error) : new Error('The reply was cut short')
}

export function progressIn(reply: string): number {
  const event = lastEvent(reply)
  return 'progress' in event ? event.progress : 1
}
