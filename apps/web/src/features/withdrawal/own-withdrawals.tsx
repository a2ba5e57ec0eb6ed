import { formatCdf } from '@champion/shared/money'
import type { ReactNode } from 'react'
import { QueryState } from '../../api/query-state.tsx'
import { trpc } from '../../api/trpc.ts'
import { Figure } from '../../ui/data.tsx'
import { HeldNotice } from '../../ui/held-notice.tsx'
import { Card } from '../../ui/layout.tsx'
import { NewRequest } from './new-request.tsx'
import { WithdrawalsCard } from './withdrawals-card.tsx'

export function OwnWithdrawals({ isClosing }: { isClosing: boolean }): ReactNode {
  return (
    <QueryState
      query={trpc.wallet.summary.useQuery()}
      errorToast={['Erreur', 'Impossible de charger votre solde.']}
    >
      {({ balance, held }) => (
        <>
          <Card hero title="Solde actuel">
            <Figure>{formatCdf(balance)}</Figure>
            <HeldNotice held={held} />
          </Card>
          <NewRequest balance={balance} isClosing={isClosing} />
          <WithdrawalsCard />
        </>
      )}
    </QueryState>
  )
}
