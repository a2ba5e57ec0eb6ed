import { OPERATOR_NAMES } from '@champion/shared/phone'
import { formatDateTime } from '@champion/shared/time'
import { Inbox } from 'lucide-react'
import type { ReactNode } from 'react'
import { BY_CURSOR, Paged } from '../../api/paged.tsx'
import { type Outputs, trpc } from '../../api/trpc.ts'
import { Badge, type Tone } from '../../ui/feedback.tsx'
import { Card, Grid, Row } from '../../ui/layout.tsx'
import { Link } from '../../ui/navigation.tsx'

type Message = Outputs['admin']['sms']['messages']['items'][number]

const FATES: Record<Message['fate'], [Tone, string]> = {
  credit: ['info', 'En cours'],
  credited: ['good', 'Crédité'],
  undeclared: ['info', 'Non déclaré'],
  waits: ['warn', 'En attente'],
  noted: ['info', 'Noté'],
}

function MessageCard({
  operator,
  text,
  transactionId,
  receivedAt,
  fate,
  reason,
}: Message): ReactNode {
  const [tone, label] = FATES[fate]
  return (
    <Card>
      <Row spread>
        <strong>{OPERATOR_NAMES[operator]}</strong>
        <Badge tone={tone}>{label}</Badge>
      </Row>
      <p>{reason}</p>
      <small>
        {formatDateTime(receivedAt)} : {text || 'texte effacé avec le compte du joueur.'}
      </small>
      {fate === 'waits' && transactionId && (
        <Link to={`/admin/depots?id=${encodeURIComponent(transactionId)}`}>Chercher son dépôt</Link>
      )}
    </Card>
  )
}

export function MessageList(): ReactNode {
  const query = trpc.admin.sms.messages.useInfiniteQuery(
    {},
    { ...BY_CURSOR, refetchInterval: 5000 },
  )
  return (
    <Paged query={query} empty={[Inbox, 'Aucun SMS d’un opérateur pour le moment.']}>
      {(messages) => (
        <Grid>
          {messages.map((message) => (
            <MessageCard key={message.id} {...message} />
          ))}
        </Grid>
      )}
    </Paged>
  )
}
