import { countOf } from '@champion/shared/text'
import { formatDate } from '@champion/shared/time'
import type { ReactNode } from 'react'
import type { Outputs } from '../../api/trpc.ts'
import { List } from '../../ui/data.tsx'
import { Badge } from '../../ui/feedback.tsx'
import { LinkRow } from './link-row.tsx'

export function RoomRows({ rooms }: { rooms: Outputs['room']['mine']['hosted'] }): ReactNode {
  if (rooms.length === 0) return null
  return (
    <List>
      {rooms.map(({ code, title, createdAt, playerCount, isOver }) => (
        <LinkRow
          key={code}
          to={isOver ? `/resultats/salle/${code}` : `/salle/${code}`}
          title={title}
          detail={`${formatDate(createdAt)} · ${countOf(playerCount, 'joueur')}`}
          aside={!isOver && <Badge tone="good">En cours</Badge>}
        />
      ))}
    </List>
  )
}
