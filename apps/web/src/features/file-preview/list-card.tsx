import { type ReactNode, useState } from 'react'
import { Button } from '../../ui/button.tsx'
import { List } from '../../ui/data.tsx'
import { Card } from '../../ui/layout.tsx'

interface ListCardProps<Item> {
  title: string
  note?: string
  items: Item[]
  children: (item: Item, index: number) => ReactNode
}

const AT_FIRST = 50

/** Hides nothing, without drawing thousands of rows at once on a phone. */
export function ListCard<Item>({ title, note, items, children }: ListCardProps<Item>): ReactNode {
  const [count, setCount] = useState(AT_FIRST)
  if (items.length === 0) return null
  return (
    <Card title={`${title} (${items.length})`}>
      {note && <small>{note}</small>}
      <List>{items.slice(0, count).map(children)}</List>
      {items.length > count && (
        <Button look="soft" small onClick={() => setCount(count * 4)}>
          Afficher la suite (encore {items.length - count})
        </Button>
      )}
    </Card>
  )
}
