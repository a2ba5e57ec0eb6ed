import { formatCdf } from '@champion/shared/money'
import { formatPhone } from '@champion/shared/phone'
import { formatDateTime } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { toastError } from '../../api/errors.ts'
import { trpc } from '../../api/trpc.ts'
import { Button } from '../../ui/button.tsx'
import { List, ListItem } from '../../ui/data.tsx'
import { Badge } from '../../ui/feedback.tsx'
import { Card, Row } from '../../ui/layout.tsx'
import { toast } from '../../ui/toast.tsx'

export const WITHDRAWAL_STATUSES = {
  pending: ['warn', 'En attente'],
  claimed: ['info', 'En cours'],
  paid: ['good', 'Payé'],
  rejected: ['bad', 'Rejeté'],
  cancelled: ['info', 'Annulé'],
} as const

export function WithdrawalsCard(): ReactNode {
  const { data: withdrawals } = trpc.withdrawal.list.useQuery()
  const cancel = trpc.withdrawal.cancel.useMutation({
    onSuccess: () =>
      toast({ title: 'Retrait annulé', text: 'Le montant est de retour dans votre portefeuille.' }),
    onError: (error) => toastError(error),
  })
  if (!withdrawals?.length) return null
  return (
    <Card title="Mes retraits">
      <List>
        {withdrawals.map(({ id, status, amount, phone, reference, reason, createdAt }) => (
          <ListItem
            key={id}
            aside={
              <Badge tone={WITHDRAWAL_STATUSES[status][0]}>{WITHDRAWAL_STATUSES[status][1]}</Badge>
            }
          >
            <strong>{formatCdf(amount)}</strong>
            <small>Vers le {formatPhone(phone)}</small>
            <small>{formatDateTime(createdAt)}</small>
            {reference && <small>Référence : {reference}</small>}
            {reason && <span>Motif : {reason}</span>}
            {status === 'pending' && (
              <Row>
                <Button
                  look="soft"
                  small
                  disabled={cancel.isPending}
                  onClick={() => cancel.mutate({ id })}
                >
                  Annuler la demande
                </Button>
              </Row>
            )}
          </ListItem>
        ))}
      </List>
    </Card>
  )
}
