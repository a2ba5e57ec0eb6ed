import { formatDateTime, formatDuration, HOUR } from '@champion/shared/time'
import { Inbox } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Link } from 'react-router'
import { type DataOf, type Query, QueryState } from '../../api/query-state.tsx'
import { trpc } from '../../api/trpc.ts'
import { Badge, Empty, Notice } from '../../ui/feedback.tsx'
import { Grid } from '../../ui/layout.tsx'
import { Tabs } from '../../ui/tabs.tsx'

type View = 'open' | 'settled'

/** Other admins work on the same queues. */
export const LIVE = { refetchInterval: 20_000 }

const VIEWS = [
  ['open', 'À traiter'],
  ['settled', 'Traités'],
] as const

export function useQueueView(): [view: View, tabs: ReactNode] {
  const [view, setView] = useState<View>('open')
  return [view, <Tabs key="views" label="État" tabs={VIEWS} current={view} onChange={setView} />]
}

export function Queue<Result extends Query<unknown[]>>({
  query,
  empty = 'Rien ici pour le moment.',
  children,
}: {
  query: Result
  empty?: string
  children: (item: DataOf<Result>[number]) => ReactNode
}): ReactNode {
  return (
    <QueryState query={query}>
      {(items) =>
        items.length > 0 ? <Grid>{items.map(children)}</Grid> : <Empty icon={Inbox}>{empty}</Empty>
      }
    </QueryState>
  )
}

/** How long a request has waited, by the server's clock, against what players were promised. */
export function Age({ since, promiseMs }: { since: string; promiseMs: number }): ReactNode {
  const now = trpc.admin.dashboard.workload.useQuery(undefined, { refetchOnMount: false }).data?.now
  if (!now) return <Badge>{formatDateTime(since)}</Badge>
  const ageMs = Date.parse(now) - Date.parse(since)
  return (
    <Badge tone={ageMs >= promiseMs ? 'bad' : ageMs >= promiseMs * 0.75 ? 'warn' : 'info'}>
      {ageMs >= promiseMs && 'En retard : '}
      {formatDuration(ageMs)} sur {promiseMs / HOUR}&nbsp;h
    </Badge>
  )
}

export function Flags({ flags }: { flags: string[] }): ReactNode {
  return flags.map((flag) => (
    <Notice key={flag} tone="warn">
      {flag}
    </Notice>
  ))
}

export function PlayerLink({ id, name }: { id: string; name: string }): ReactNode {
  return <Link to={`/admin/joueurs/${id}`}>{name}</Link>
}
