import { formatDateTime } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { api, trpc } from '../../api/trpc.ts'
import { List, ListItem } from '../../ui/data.tsx'
import { Badge } from '../../ui/feedback.tsx'
import { formatStars } from '../../ui/format-stars.ts'
import { Card } from '../../ui/layout.tsx'
import { PlayerLink } from '../desk/player-link.tsx'

export function StarsPayments(): ReactNode {
  const { data: payments } = trpc.admin.catalogue.starsPayments.useQuery()
  if (!payments?.length) return null
  return (
    <Card title="Paiements en Étoiles">
      <List>
        {payments.map(({ chargeId, userId, playerName, title, stars, refundedAt, createdAt }) => {
          const refund = (
            <FormButton
              label="Rembourser"
              submitLabel={`Rendre ${formatStars(stars)}`}
              done="Remboursement lancé"
              send={() => api.admin.catalogue.refundStars.mutate({ chargeId })}
            >
              <p>Le joueur perdra l’accès à « {title} ».</p>
            </FormButton>
          )
          return (
            <ListItem key={chargeId} aside={refundedAt ? <Badge>Remboursé</Badge> : refund}>
              <PlayerLink id={userId} name={playerName} />
              <span>
                {title}, {formatStars(stars)}
              </span>
              <small>{formatDateTime(createdAt)}</small>
            </ListItem>
          )
        })}
      </List>
    </Card>
  )
}
