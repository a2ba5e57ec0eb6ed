import type { ReactNode } from 'react'
import { Link } from '../../ui/navigation.tsx'

export function PlayerLink({ id, name }: { id: string; name: string }): ReactNode {
  return <Link to={`/admin/joueurs/${id}`}>{name}</Link>
}
