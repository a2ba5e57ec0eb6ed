import type { ReactNode } from 'react'
import { Link } from '../../ui/navigation.tsx'
import { useIsOwner } from './use-workload.ts'

export function PlayerLink({ id, name }: { id: string; name: string }): ReactNode {
  return useIsOwner() ? <Link to={`/admin/joueurs/${id}`}>{name}</Link> : <strong>{name}</strong>
}
