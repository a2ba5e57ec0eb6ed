import { formatCdf } from '@champion/shared/money'
import { formatDateTime } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { QueryState } from '../../api/query-state.tsx'
import { trpc } from '../../api/trpc.ts'
import { Loading, Notice } from '../../ui/feedback.tsx'
import { Card } from '../../ui/layout.tsx'
import { WithdrawalForm } from './withdrawal-form.tsx'

export function NewRequest({
  balance,
  isClosing,
}: {
  balance: number
  isClosing: boolean
}): ReactNode {
  const profile = trpc.account.me.useQuery()
  const list = trpc.withdrawal.list.useQuery()
  const hold = trpc.withdrawal.heldUntil.useQuery()
  if (list.isLoading || hold.isLoading) return <Loading />
  const open = list.data?.find(({ status }) => status === 'pending' || status === 'claimed')
  if (open) {
    return (
      <Notice>
        Votre demande de retrait de {formatCdf(open.amount)} est en cours. Vous pourrez en faire une
        autre une fois celle-ci {open.status === 'pending' ? 'traitée ou annulée' : 'traitée'}.
      </Notice>
    )
  }
  if (hold.data) {
    return (
      <Notice tone="warn">
        Votre code de sécurité vient d’être réinitialisé. Vous pourrez retirer de l’argent à partir
        du {formatDateTime(hold.data)} (heure de Kinshasa).
      </Notice>
    )
  }
  return (
    <Card>
      <QueryState query={profile}>
        {(me) => <WithdrawalForm me={me} balance={balance} isClosing={isClosing} />}
      </QueryState>
    </Card>
  )
}
