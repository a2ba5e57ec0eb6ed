import { formatCdf } from '@champion/shared/money'
import type { ReactNode } from 'react'
import { useSearchParams } from 'react-router'
import { QueryState } from '../api/query-state.tsx'
import { trpc } from '../api/trpc.ts'
import { WithdrawalForm } from '../features/withdrawal/withdrawal-form.tsx'
import { WithdrawalsCard } from '../features/withdrawal/withdrawals-card.tsx'
import { Figure } from '../ui/data.tsx'
import { Card, Page } from '../ui/layout.tsx'

export default function WithdrawalPage(): ReactNode {
  const isClosing = useSearchParams()[0].has('cloture')
  const profile = trpc.account.me.useQuery()
  return (
    <Page title="Retirer mon argent" width="narrow">
      <QueryState
        query={trpc.wallet.summary.useQuery()}
        errorToast={['Erreur', 'Impossible de charger votre solde.']}
      >
        {({ balance }) => (
          <>
            <Card hero title="Solde actuel">
              <Figure>{formatCdf(balance)}</Figure>
            </Card>
            <Card>
              <QueryState query={profile}>
                {(me) => <WithdrawalForm me={me} balance={balance} isClosing={isClosing} />}
              </QueryState>
            </Card>
            <WithdrawalsCard />
          </>
        )}
      </QueryState>
    </Page>
  )
}
