import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '../ui/button.tsx'
import { Empty } from '../ui/feedback.tsx'
import { type DataOf, type Query, QueryState } from './query-state.tsx'

interface PagedQuery extends Query<{ pages: { items: unknown[] }[] }> {
  hasNextPage: boolean
  isFetchingNextPage: boolean
  fetchNextPage: () => unknown
}

interface PagedProps<Result extends PagedQuery> {
  query: Result
  empty: [icon: LucideIcon | undefined, text: string]
  children: (items: DataOf<Result>['pages'][number]['items']) => ReactNode
}

export const BY_CURSOR = {
  getNextPageParam: (page: { nextCursor: string | null }): string | null => page.nextCursor,
}

export function Paged<Result extends PagedQuery>({
  query,
  empty: [icon, emptyText],
  children,
}: PagedProps<Result>): ReactNode {
  return (
    <QueryState query={query}>
      {({ pages }) => {
        const items = pages.flatMap((page) => page.items)
        if (items.length === 0) return <Empty icon={icon}>{emptyText}</Empty>
        return (
          <>
            {children(items)}
            {query.hasNextPage && (
              <Button
                look="soft"
                disabled={query.isFetchingNextPage}
                onClick={() => void query.fetchNextPage()}
              >
                Afficher la suite
              </Button>
            )}
          </>
        )
      }}
    </QueryState>
  )
}
