import type { ReactNode } from 'react'
import { ListItem } from '../../ui/data.tsx'
import { Link } from '../../ui/navigation.tsx'

export function LinkRow({
  to,
  title,
  detail,
  aside,
}: {
  to: string
  title: string
  detail: string
  aside?: ReactNode
}): ReactNode {
  return (
    <ListItem aside={aside}>
      <Link to={to}>
        <strong>{title}</strong>
      </Link>
      <small>{detail}</small>
    </ListItem>
  )
}
