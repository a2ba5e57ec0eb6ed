import { formatCdf } from '@champion/shared/money'
import { formatDateTime } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { type Outputs, trpc } from '../../api/trpc.ts'
import { Badge, type Tone } from '../../ui/feedback.tsx'
import { Card, Row } from '../../ui/layout.tsx'
import { PlayerLink } from '../desk/player-link.tsx'
import { LIVE, Queue } from '../desk/queue.tsx'

type Transfer = Outputs['admin']['pawapay']['transfers'][number]

const STATES: Record<Transfer['status'], [Tone, string]> = {
  pending: ['info', 'En cours'],
  completed: ['good', 'Réussi'],
  failed: ['bad', 'Échoué'],
  doubtful: ['warn', 'À vérifier'],
}

function TransferCard({
  id,
  direction,
  amount,
  status,
  note,
  isAutomatic,
  userId,
  playerName,
  createdAt,
}: Transfer): ReactNode {
  const [tone, label] = STATES[status]
  return (
    <Card>
      <Row spread>
        <PlayerLink id={userId} name={playerName} />
        <Badge tone={tone}>{label}</Badge>
      </Row>
      <strong>
        {direction === 'deposit' ? 'Dépôt' : isAutomatic ? 'Retrait automatique' : 'Retrait'} de{' '}
        {formatCdf(amount)}
      </strong>
      {note && <p>{note}</p>}
      <small>
        {formatDateTime(createdAt)} · {id}
      </small>
    </Card>
  )
}

export function TransferList(): ReactNode {
  return (
    <>
      <h2>Derniers paiements</h2>
      <Queue query={trpc.admin.pawapay.transfers.useQuery(undefined, LIVE)}>
        {(transfer) => <TransferCard key={transfer.id} {...transfer} />}
      </Queue>
    </>
  )
}
