import { formatDateTime, formatDuration, HOUR } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { Badge } from '../../ui/feedback.tsx'
import { useWorkload } from './use-workload.ts'

/** How long a request has waited, by the server's clock, against what players were promised. */
export function Age({ since, promiseMs }: { since: string; promiseMs: number }): ReactNode {
  const now = useWorkload()?.now
  if (!now) return <Badge>{formatDateTime(since)}</Badge>
  const ageMs = Date.parse(now) - Date.parse(since)
  return (
    <Badge tone={ageMs >= promiseMs ? 'bad' : ageMs >= promiseMs * 0.75 ? 'warn' : 'info'}>
      {ageMs >= promiseMs && 'En retard : '}
      {formatDuration(ageMs)} sur {promiseMs / HOUR}&nbsp;h
    </Badge>
  )
}
