import type { ReactNode } from 'react'
import { Link } from 'react-router'

export function PlayerLink({ id, name }: { id: string; name: string }): ReactNode {
  return <Link to={`/admin/joueurs/${id}`}>{name}</Link>
}
