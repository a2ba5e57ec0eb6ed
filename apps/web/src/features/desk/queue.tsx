import { Inbox } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { type DataOf, type Query, QueryState } from '../../api/query-state.tsx'
import { Empty } from '../../ui/feedback.tsx'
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
