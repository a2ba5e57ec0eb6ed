import { countOf } from '@champion/shared/text'
import { formatDate } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { useOfflineCopy } from '../../api/offline-copy.ts'
import { QueryState } from '../../api/query-state.tsx'
import { trpc } from '../../api/trpc.ts'
import { ButtonLink } from '../../ui/button.tsx'
import { Empty, Notice } from '../../ui/feedback.tsx'
import { ordinal, SavedCopyNotice, StandingRow, Standings } from './standing-row.tsx'

export function RankingList({ period }: { period: 'week' | 'all' }): ReactNode {
  const query = useOfflineCopy(`ranking-${period}`, trpc.ranking.list.useQuery({ period }))
  return (
    <QueryState query={query}>
      {({ rows, me }) => (
        <>
          {query.isCopy && <SavedCopyNotice />}
          {me && (
            <Notice>
              Votre rang : <strong>{ordinal(me.rank)}</strong>, avec {countOf(me.points, 'point')}.
            </Notice>
          )}
          {rows.length === 0 ? (
            <Empty>
              <p>Le classement est vide</p>
              <ButtonLink to="/quiz">Prendre la première place</ButtonLink>
            </Empty>
          ) : (
            <Standings>
              {rows.map(({ rank, name, avatar, playerId, points, scoredAt, isMe }, index) => (
                <StandingRow
                  key={index}
                  {...{ rank, name, avatar }}
                  detail={formatDate(scoredAt)}
                  score={countOf(points, 'point')}
                  mark={isMe && 'vous'}
                  subject={{ kind: 'player', id: playerId }}
                />
              ))}
            </Standings>
          )}
        </>
      )}
    </QueryState>
  )
}
