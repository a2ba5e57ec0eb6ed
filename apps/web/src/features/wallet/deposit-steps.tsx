import type { ReactNode } from 'react'
import type { Wish } from '../../api/purchase.ts'
import { QueryState } from '../../api/query-state.tsx'
import { useSession } from '../../api/session.ts'
import { trpc } from '../../api/trpc.ts'
import { Card } from '../../ui/layout.tsx'
import { DepositForm } from './deposit-form.tsx'
import { ReceivingAccounts } from './receiving-accounts.tsx'
import { DepositsCard } from './wallet-cards.tsx'

interface DepositStepsProps {
  missing?: number
  wish?: Wish
  /** Shown to a visitor in place of the form. */
  signInPrompt?: ReactNode
}

export function DepositSteps({ missing, wish, signInPrompt }: DepositStepsProps): ReactNode {
  const isSignedIn = useSession() === 'signedIn'
  const profile = trpc.account.me.useQuery(undefined, { enabled: isSignedIn })
  return (
    <>
      <ReceivingAccounts missing={missing} />
      <Card title="Étape 2 : confirmez votre paiement">
        {isSignedIn ? (
          <QueryState query={profile}>{(me) => <DepositForm me={me} wish={wish} />}</QueryState>
        ) : (
          signInPrompt
        )}
      </Card>
      {isSignedIn && <DepositsCard />}
    </>
  )
}
