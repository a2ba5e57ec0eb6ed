import { formatCdf } from '@champion/shared/money'
import { formatPhone } from '@champion/shared/phone'
import { formatDateTime } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { ProblemButton } from '../../api/problem-button.tsx'
import { QueryState } from '../../api/query-state.tsx'
import { api, trpc } from '../../api/trpc.ts'
import { ListItem } from '../../ui/data.tsx'
import { Badge } from '../../ui/feedback.tsx'
import { Card, Row } from '../../ui/layout.tsx'
import { RecentList } from '../../ui/recent-list.tsx'

const STATUSES = {
  pending: ['warn', 'En attente'],
  claimed: ['info', 'En cours'],
  paid: ['good', 'Payé'],
  rejected: ['bad', 'Rejeté'],
  cancelled: ['info', 'Annulé'],
} as const

export function WithdrawalBadge({ status }: { status: keyof typeof STATUSES }): ReactNode {
  const [tone, label] = STATUSES[status]
  return <Badge tone={tone}>{label}</Badge>
}

export function WithdrawalsCard(): ReactNode {
  const query = trpc.withdrawal.list.useQuery()
  if (!query.data?.length && !query.error) return null
  return (
    <Card title="Mes retraits">
      <QueryState query={query}>
        {(withdrawals) => (
          <RecentList>
            {withdrawals.map(({ id, status, amount, phone, reference, reason, createdAt }) => (
              <ListItem key={id}>
                <Row spread>
                  <strong>{formatCdf(amount)}</strong>
                  <WithdrawalBadge status={status} />
                </Row>
                <small>Vers le {formatPhone(phone)}</small>
                <small>{formatDateTime(createdAt)}</small>
                {reference && <small>Référence : {reference}</small>}
                {reason && <span>Motif : {reason}</span>}
                {status === 'pending' && (
                  <Row>
                    <FormButton
                      label="Annuler la demande"
                      submitLabel="Oui, annuler ce retrait"
                      done="Retrait annulé"
                      send={() => api.withdrawal.cancel.mutate({ id })}
                    >
                      <p>Les {formatCdf(amount)} reviendront dans votre portefeuille.</p>
                    </FormButton>
                  </Row>
                )}
                <Row>
                  <ProblemButton kind="withdrawal" id={id} />
                </Row>
              </ListItem>
            ))}
          </RecentList>
        )}
      </QueryState>
    </Card>
  )
}
