import { type ReactNode, useState } from 'react'
import type { Wish } from '../../api/purchase.ts'
import { QueryState } from '../../api/query-state.tsx'
import { useSession } from '../../api/session.ts'
import { type Me, useSite } from '../../api/site.ts'
import { trpc } from '../../api/trpc.ts'
import { Card } from '../../ui/layout.tsx'
import { Tabs } from '../../ui/tabs.tsx'
import { DepositForm } from './deposit-form.tsx'
import { InstantDeposit } from './instant-deposit.tsx'
import { ReceivingAccounts } from './receiving-accounts.tsx'
import { DepositsCard } from './wallet-cards.tsx'

interface DepositStepsProps {
  missing?: number
  wish?: Wish
  /** Shown to a visitor in place of the form. */
  signInPrompt?: ReactNode
}

const WAYS = [
  ['instant', 'Instantané'],
  ['manual', 'Envoyer moi-même'],
] as const

export function DepositSteps({ missing, wish, signInPrompt }: DepositStepsProps): ReactNode {
  const isSignedIn = useSession() === 'signedIn'
  const profile = trpc.account.me.useQuery(undefined, { enabled: isSignedIn })
  const { hasPawapay } = useSite()
  const [way, setWay] = useState<(typeof WAYS)[number][0]>('instant')
  const forPlayer = (form: (me: Me) => ReactNode): ReactNode =>
    isSignedIn ? <QueryState query={profile}>{form}</QueryState> : signInPrompt
  return (
    <>
      {hasPawapay && <Tabs label="Façon de payer" tabs={WAYS} current={way} onChange={setWay} />}
      {hasPawapay && way === 'instant' ? (
        forPlayer((me) => <InstantDeposit me={me} missing={missing} wish={wish} />)
      ) : (
        <>
          <ReceivingAccounts missing={missing} />
          <Card title="Étape 2 : confirmez votre paiement">
            {forPlayer((me) => (
              <DepositForm me={me} wish={wish} />
            ))}
          </Card>
        </>
      )}
      {isSignedIn && <DepositsCard />}
    </>
  )
}
