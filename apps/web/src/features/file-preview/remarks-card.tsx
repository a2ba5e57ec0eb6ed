import { tiePunctuation } from '@champion/shared/text'
import type { ReactNode } from 'react'
import { ListItem } from '../../ui/data.tsx'
import { ListCard } from './list-card.tsx'

interface RemarksCardProps {
  title: string
  note?: string
  items: { where: string; reason: string }[]
}

/** What a reader has to say about places in a file. */
export function RemarksCard({ title, note, items }: RemarksCardProps): ReactNode {
  return (
    <ListCard title={title} note={note} items={items}>
      {({ where, reason }, index) => (
        <ListItem key={index}>
          <strong>{where}</strong>
          <span>{tiePunctuation(reason)}</span>
        </ListItem>
      )}
    </ListCard>
  )
}
