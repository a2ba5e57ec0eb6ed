import { formatCdf } from '@champion/shared/money'
import { formatPhone, OPERATOR_NAMES } from '@champion/shared/phone'
import { DEPOSIT_PROMISE_MS } from '@champion/shared/promises'
import type { ReactNode } from 'react'
import { useSearchParams } from 'react-router'
import { trpc } from '../../api/trpc.ts'
import { Age, Flags, LIVE, PlayerLink, Queue, useQueueView } from '../desk/queue.tsx'
import { useSearch } from '../desk/use-search.tsx'
import { ButtonLink } from '../../ui/button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Card, Grid, Page, Row } from '../../ui/layout.tsx'
import { CreditedActions, type Deposit, PendingActions } from './deposit-actions.tsx'

function Credit({
  creditedAmount,
  corrections,
  unrecovered,
  decidedBy,
  reason,
}: Deposit): ReactNode {
  const amount = formatCdf(creditedAmount ?? 0)
  if (corrections === 0)
    return (
      <Notice tone="good">
        {amount} crédités par {decidedBy}.
      </Notice>
    )
  return (
    <Notice>
      {creditedAmount ? `Corrigé à ${amount}` : 'Crédit annulé'} : {reason}
      {unrecovered > 0 && ` (${formatCdf(unrecovered)} non récupérés)`}
    </Notice>
  )
}

function DepositCard({ deposit }: { deposit: Deposit }): ReactNode {
  const {
    status,
    userId,
    playerName,
    transactionId,
    phone,
    operator,
    declaredAmount,
    decidedBy,
    reason,
  } = deposit
  return (
    <Card>
      <Row spread>
        <PlayerLink id={userId} name={playerName} />
        {status === 'pending' && <Age since={deposit.createdAt} promiseMs={DEPOSIT_PROMISE_MS} />}
      </Row>
      <h2>{transactionId}</h2>
      <p>
        {declaredAmount ? `${formatCdf(declaredAmount)} déclarés` : 'Montant non précisé'}
        <br />
        <small>
          {operator ? OPERATOR_NAMES[operator] : 'Opérateur inconnu'} · {formatPhone(phone)}
        </small>
      </p>
      <Flags flags={deposit.flags} />
      {status === 'pending' && <PendingActions {...deposit} />}
      {status === 'credited' && (
        <>
          <Credit {...deposit} />
          <CreditedActions {...deposit} />
        </>
      )}
      {status === 'rejected' && (
        <Notice>
          Rejeté par {decidedBy} : {reason}
        </Notice>
      )}
    </Card>
  )
}

const cardOf = (deposit: Deposit): ReactNode => <DepositCard key={deposit.id} deposit={deposit} />

function Disputed(): ReactNode {
  const { data } = trpc.admin.deposits.disputed.useQuery()
  if (!data?.length) return null
  return (
    <>
      <h2>Crédités, puis peut-être annulés</h2>
      <Grid>{data.map(cardOf)}</Grid>
      <h2>En attente</h2>
    </>
  )
}

export function Deposits(): ReactNode {
  const [view, tabs] = useQueueView()
  const [search, searchField] = useSearch('Chercher par ID', useSearchParams()[0].get('id') ?? '')
  const isSearch = search.trim() !== ''
  const queue = trpc.admin.deposits.list.useQuery({ view }, { ...LIVE, enabled: !isSearch })
  const found = trpc.admin.deposits.search.useQuery({ search }, { enabled: isSearch })
  return (
    <Page title="Dépôts">
      <Row>
        <ButtonLink to="/admin/depots/rapprochement" look="soft" small>
          Rapprocher avec mes SMS ou mon relevé
        </ButtonLink>
      </Row>
      {searchField}
      {isSearch ? (
        <Queue query={found} empty="Aucun dépôt ne porte cet ID.">
          {cardOf}
        </Queue>
      ) : (
        <>
          {tabs}
          {view === 'open' && <Disputed />}
          <Queue query={queue}>{cardOf}</Queue>
        </>
      )}
    </Page>
  )
}
