import { ageOn, dayOf } from '@champion/shared/time'
import { type ReactNode, useState } from 'react'
import { Navigate, useLocation, useSearchParams } from 'react-router'
import { useSession } from '../api/session.ts'
import { useMe, useSite } from '../api/site.ts'
import { useIsWalletOffered } from '../host/use-host.ts'
import { ButtonLink } from '../ui/button.tsx'
import { Notice } from '../ui/feedback.tsx'
import { Page } from '../ui/layout.tsx'
import { ContestCheckout } from './payment/contest-checkout.tsx'
import { DepositSteps } from './payment/deposit-steps.tsx'
import { ItemCheckout } from './payment/item-checkout.tsx'

/** Said before any money is sent, since the birth date is asked only at the first stake. */
function AgeWarning(): ReactNode {
  const { minimumAge } = useSite()
  const birthDate = useMe()?.birthDate
  const [today] = useState(() => dayOf(new Date()))
  if (birthDate && ageOn(today, birthDate) >= minimumAge) return null
  return <Notice>Avant {minimumAge} ans, un dépôt ne sert qu’aux formations et aux livres.</Notice>
}

export default function PaymentPage(): ReactNode {
  const { pathname, search } = useLocation()
  const [query] = useSearchParams()
  const isSignedIn = useSession() === 'signedIn'
  const isWalletOffered = useIsWalletOffered()
  const [itemId, contestId] = [query.get('article'), query.get('concours')]

  if (itemId || contestId) {
    if (!isSignedIn) return <Navigate to="/login" replace state={{ from: pathname + search }} />
    return (
      <Page title="Paiement" width="medium">
        {itemId ? <ItemCheckout id={itemId} /> : <ContestCheckout id={contestId ?? ''} />}
      </Page>
    )
  }
  return (
    <Page title="Recharger mon portefeuille" width="medium">
      {isWalletOffered ? (
        <>
          <AgeWarning />
          <DepositSteps />
        </>
      ) : (
        <Notice tone="warn">Les dépôts ne sont pas proposés dans Telegram.</Notice>
      )}
      <ButtonLink to="/entrainement" look="plain">
        S’entraîner gratuitement
      </ButtonLink>
    </Page>
  )
}
