import { formatCdf } from '@champion/shared/money'
import { ArrowDownToLine, ArrowUpFromLine, Receipt } from 'lucide-react'
import type { ReactNode } from 'react'
import { BY_CURSOR, Paged } from '../../api/paged.tsx'
import { QueryState } from '../../api/query-state.tsx'
import { trpc } from '../../api/trpc.ts'
import { useIsWalletOffered } from '../../host/use-host.ts'
import { ButtonLink } from '../../ui/button.tsx'
import { Figure } from '../../ui/data.tsx'
import { HeldNotice } from '../../ui/held-notice.tsx'
import { Actions, Card } from '../../ui/layout.tsx'
import { RecentList } from '../../ui/recent-list.tsx'
import { DepositItem } from './deposit-item.tsx'
import { HistoryList } from './history-list.tsx'
import { useDeposits } from './use-deposits.ts'

export function BalanceCard(): ReactNode {
  const isWalletOffered = useIsWalletOffered()
  return (
    <Card hero title="Solde disponible">
      <QueryState query={trpc.wallet.summary.useQuery()}>
        {({ balance, freeQuizzesLeft, held }) => (
          <>
            <Figure>{formatCdf(balance)}</Figure>
            <HeldNotice held={held} />
            <p>Quiz d’essai restants : {freeQuizzesLeft}</p>
          </>
        )}
      </QueryState>
      <Actions>
        {isWalletOffered && (
          <ButtonLink to="/payment" look="gold">
            <ArrowDownToLine /> Déposer
          </ButtonLink>
        )}
        <ButtonLink to="/withdrawal" look="soft">
          <ArrowUpFromLine /> Retirer
        </ButtonLink>
      </Actions>
    </Card>
  )
}

export function DepositsCard(): ReactNode {
  const query = useDeposits()
  if (!query.data?.length && !query.error) return null
  return (
    <Card title="Mes dépôts">
      <QueryState query={query}>
        {(deposits) => (
          <RecentList>
            {deposits.map((deposit) => (
              <DepositItem key={deposit.id} {...deposit} />
            ))}
          </RecentList>
        )}
      </QueryState>
    </Card>
  )
}

export function HistoryCard(): ReactNode {
  return (
    <Card title="Historique des transactions">
      <Paged
        query={trpc.wallet.history.useInfiniteQuery({}, BY_CURSOR)}
        empty={[Receipt, 'Aucune transaction pour le moment.']}
      >
        {(items) => <HistoryList items={items} />}
      </Paged>
    </Card>
  )
}
