import type { ReactNode } from 'react'
import { trpc } from '../../api/trpc.ts'
import { ButtonLink } from '../../ui/button.tsx'
import { Grid, Page, Row } from '../../ui/layout.tsx'
import { useSearchParams } from '../../ui/navigation.tsx'
import { LIVE, Queue, useQueueView } from '../desk/queue.tsx'
import { useSearch } from '../desk/use-search.tsx'
import type { Deposit } from './deposit-actions.tsx'
import { DepositCard } from './deposit-card.tsx'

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
