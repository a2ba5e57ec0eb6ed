import type { ReactNode } from 'react'
import { QueryState } from '../../api/query-state.tsx'
import { useSession } from '../../api/session.ts'
import { trpc } from '../../api/trpc.ts'
import { SignInPrompt } from '../../features/auth/sign-in-prompt.tsx'
import { DepositForm, type DepositFormProps } from '../../features/wallet/deposit-form.tsx'
import { ReceivingAccounts } from '../../features/wallet/receiving-accounts.tsx'
import { DepositsCard } from '../../features/wallet/wallet-cards.tsx'
import { Card } from '../../ui/layout.tsx'

export function DepositSteps({
  missing,
  wish,
}: Pick<DepositFormProps, 'wish'> & { missing?: number }): ReactNode {
  const isSignedIn = useSession() === 'signedIn'
  const profile = trpc.account.me.useQuery(undefined, { enabled: isSignedIn })
  return (
    <>
      <ReceivingAccounts missing={missing} />
      <Card title="Étape 2 : confirmez votre paiement">
        {isSignedIn ? (
          <QueryState query={profile}>{(me) => <DepositForm me={me} wish={wish} />}</QueryState>
        ) : (
          <SignInPrompt text="Connectez-vous avant d’envoyer de l’argent, pour qu’il arrive dans votre portefeuille." />
        )}
      </Card>
      {isSignedIn && <DepositsCard />}
    </>
  )
}
