import { tiePunctuation } from '@champion/shared/text'
import { formatDateTime } from '@champion/shared/time'
import { type ReactNode, useEffect, useState } from 'react'
import { BY_CURSOR, Paged } from '../../api/paged.tsx'
import { api, type Outputs, trpc } from '../../api/trpc.ts'
import { ButtonLink } from '../../ui/button.tsx'
import { Badge } from '../../ui/feedback.tsx'
import { Card, Row } from '../../ui/layout.tsx'

type Item = Outputs['inbox']['list']['items'][number]

function NoticeCard({ title, text, link, createdAt, readAt }: Item): ReactNode {
  // It keeps its mark while the screen is open.
  const [isNew] = useState(readAt === null)
  return (
    <Card>
      <Row spread>
        <small>{formatDateTime(createdAt)}</small>
        {isNew && <Badge tone="warn">Nouveau</Badge>}
      </Row>
      <h2>{title}</h2>
      {text.split('\n').map((line, index) => (
        <p key={index}>{tiePunctuation(line)}</p>
      ))}
      {link && (
        <ButtonLink to={link.path} look="soft" small>
          {link.label}
        </ButtonLink>
      )}
    </Card>
  )
}

export function Notices(): ReactNode {
  const { progress } = trpc.useUtils()
  const query = trpc.inbox.list.useInfiniteQuery({}, BY_CURSOR)
  const upToId = query.data?.pages[0]?.items.find(({ readAt }) => !readAt)?.id
  useEffect(() => {
    if (upToId)
      api.inbox.markRead
        .mutate({ upToId })
        .then(() => progress.summary.invalidate())
        .catch(() => undefined)
  }, [upToId, progress])
  return (
    <Paged
      query={query}
      empty={[undefined, 'Aucun message pour le moment. Vos résultats de ligue arriveront ici.']}
    >
      {(items) => items.map((item) => <NoticeCard key={item.id} {...item} />)}
    </Paged>
  )
}
