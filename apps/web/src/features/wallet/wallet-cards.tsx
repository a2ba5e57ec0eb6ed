import { formatCdf } from '@champion/shared/money'
import { formatDateTime } from '@champion/shared/time'
import { ArrowDownToLine, ArrowUpFromLine, Receipt } from 'lucide-react'
import type { ReactNode } from 'react'
import { BY_CURSOR, Paged } from '../../api/paged.tsx'
import { QueryState } from '../../api/query-state.tsx'
import { trpc } from '../../api/trpc.ts'
import { useIsWalletOffered } from '../../host/use-host.ts'
import { ButtonLink } from '../../ui/button.tsx'
import { Figure, ListItem } from '../../ui/data.tsx'
import { Badge } from '../../ui/feedback.tsx'
import { Actions, Card, Row } from '../../ui/layout.tsx'
import { RecentList } from '../../ui/recent-list.tsx'
import { HistoryList } from './history-list.tsx'

const DEPOSIT_STATUSES = {
  pending: ['warn', 'En vérification'],
  credited: ['good', 'Crédité'],
  rejected: ['bad', 'Rejeté'],
} as const

export function BalanceCard(): ReactNode {
  const isWalletOffered = useIsWalletOffered()
  return (
    <Card hero title="Solde disponible">
      <QueryState query={trpc.wallet.summary.useQuery()}>
        {({ balance, freeQuizzesLeft }) => (
          <>
            <Figure>{formatCdf(balance)}</Figure>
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
  const query = trpc.wallet.deposits.useQuery()
  if (!query.data?.length && !query.error) return null
  return (
    <Card title="Mes dépôts">
      <QueryState query={query}>
        {(deposits) => (
          <RecentList>
            {deposits.map(
              ({
                id,
                status,
                transactionId,
                declaredAmount,
                creditedAmount,
                reason,
                wishOutcome,
                createdAt,
              }) => {
                const amount = creditedAmount ?? declaredAmount
                return (
                  <ListItem key={id}>
                    <Row spread>
                      <strong>{amount ? formatCdf(amount) : 'Dépôt'}</strong>
                      <Badge tone={DEPOSIT_STATUSES[status][0]}>
                        {DEPOSIT_STATUSES[status][1]}
                      </Badge>
                    </Row>
                    <small>{transactionId}</small>
                    <small>{formatDateTime(createdAt)}</small>
                    {reason && <span>Motif : {reason}</span>}
                    {wishOutcome && <span>{wishOutcome}</span>}
                  </ListItem>
                )
              },
            )}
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
