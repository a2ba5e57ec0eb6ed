import { formatDateTime } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { useIsPlayer } from '../../api/session.ts'
import { trpc } from '../../api/trpc.ts'
import { ListItem } from '../../ui/data.tsx'
import { Badge } from '../../ui/feedback.tsx'
import { Card, Row } from '../../ui/layout.tsx'
import { Link } from '../../ui/navigation.tsx'
import { RecentList } from '../../ui/recent-list.tsx'

export function OwnThreads(): ReactNode {
  const { data } = trpc.contact.threads.useQuery(undefined, { enabled: useIsPlayer() })
  if (!data?.length) return null
  return (
    <Card title="Mes conversations">
      <RecentList>
        {data.map(({ id, message, createdAt, isAnswered }) => (
          <ListItem key={id}>
            <Link to={`/conversation/${id}`}>{message}</Link>
            <Row spread>
              <small>{formatDateTime(createdAt)}</small>
              <Badge tone={isAnswered ? 'good' : 'info'}>
                {isAnswered ? 'Réponse reçue' : 'Envoyé'}
              </Badge>
            </Row>
          </ListItem>
        ))}
      </RecentList>
    </Card>
  )
}
