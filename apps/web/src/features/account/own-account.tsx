import type { ReactNode } from 'react'
import { QueryState } from '../../api/query-state.tsx'
import type { Me } from '../../api/site.ts'
import { trpc } from '../../api/trpc.ts'

export function OwnAccount({ children }: { children: (me: Me) => ReactNode }): ReactNode {
  return (
    <QueryState
      query={trpc.account.me.useQuery()}
      errorToast={['Erreur', 'Impossible de charger les données du profil.']}
    >
      {children}
    </QueryState>
  )
}
