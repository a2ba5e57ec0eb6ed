import { formatFc } from '@champion/shared/money'
import { OPERATOR_NAMES } from '@champion/shared/phone'
import type { ReactNode } from 'react'
import { QueryState } from '../../api/query-state.tsx'
import { trpc } from '../../api/trpc.ts'
import { CopyPhone } from '../../ui/copy-phone.tsx'
import { List, ListItem } from '../../ui/data.tsx'
import { Badge, Notice } from '../../ui/feedback.tsx'
import { Card } from '../../ui/layout.tsx'

export function ReceivingAccounts({ missing }: { missing?: number }): ReactNode {
  // Money is sent to these numbers, so they are never taken from an earlier visit.
  const query = trpc.site.info.useQuery(undefined, { refetchOnMount: 'always' })
  const data = query.isFetchedAfterMount && !query.error ? query.data : undefined
  return (
    <Card title="Étape 1 : envoyez l’argent">
      <p>
        Envoyez{' '}
        {missing
          ? `au moins ${formatFc(missing)}`
          : 'le montant de votre choix, en francs congolais,'}{' '}
        à l’un de ces numéros. Touchez-le pour le copier.
      </p>
      {data?.receivingAccounts.some(({ isDemo }) => isDemo) && (
        <Notice>N’envoyez jamais d’argent à un numéro de démo.</Notice>
      )}
      <QueryState query={{ ...query, data }}>
        {({ receivingAccounts }) => (
          <List>
            {receivingAccounts.map(({ operator, number, menu, isDemo }) => (
              <ListItem
                key={operator}
                aside={
                  number ? <CopyPhone phone={number} /> : <Badge tone="warn">Indisponible</Badge>
                }
              >
                <strong>{OPERATOR_NAMES[operator]}</strong>
                {number && menu && <small>Menu {menu}</small>}
                {isDemo && <small>Numéro de démo</small>}
              </ListItem>
            ))}
          </List>
        )}
      </QueryState>
      <Notice tone="warn">
        Conservez le SMS de confirmation : son ID de transaction est demandé à l’étape 2.
      </Notice>
    </Card>
  )
}
