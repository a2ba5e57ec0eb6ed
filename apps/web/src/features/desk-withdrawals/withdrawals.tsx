import type { ReactNode } from 'react'
import { trpc } from '../../api/trpc.ts'
import { Page } from '../../ui/layout.tsx'
import { LIVE, Queue, useQueueView } from '../desk/queue.tsx'
import { WithdrawalCard } from './withdrawal-card.tsx'

export function Withdrawals(): ReactNode {
  const [view, tabs] = useQueueView()
  return (
    <Page
      title="Retraits"
      intro="Prenez un retrait en charge avant d’envoyer l’argent : ainsi, personne ne le paie deux fois."
    >
      {tabs}
      <Queue
        query={trpc.admin.withdrawals.list.useQuery(
          { view },
          {
            refetchInterval: ({ state }) =>
              state.data?.some(({ provider }) => provider === 'pending')
                ? 3000
                : LIVE.refetchInterval,
          },
        )}
      >
        {(withdrawal) => <WithdrawalCard key={withdrawal.id} withdrawal={withdrawal} />}
      </Queue>
    </Page>
  )
}
