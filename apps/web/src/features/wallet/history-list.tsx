import { formatDateTime } from '@champion/shared/time'
import type { ReactNode } from 'react'
import type { Outputs } from '../../api/trpc.ts'
import { List, ListItem, SignedAmount } from '../../ui/data.tsx'

export function HistoryList({ items }: Pick<Outputs['wallet']['history'], 'items'>): ReactNode {
  return (
    <List>
      {items.map(({ id, type, description, amount, createdAt }) => (
        <ListItem key={id} aside={<SignedAmount amount={amount} />}>
          <span>{description || type}</span>
          <small>{formatDateTime(createdAt)}</small>
        </ListItem>
      ))}
    </List>
  )
}
