import type { ReactNode } from 'react'
import { useSession } from '../api/session.ts'
import { BirthDateDialog } from '../features/account/birth-date-dialog.tsx'
import { SignInPrompt } from '../features/auth/sign-in-prompt.tsx'
import { ItemCheckout } from '../features/catalogue/item-checkout.tsx'
import { ContestCheckout } from '../features/contest/contest-checkout.tsx'
import { AgeWarning } from '../features/wallet/age-warning.tsx'
import { DepositSteps } from '../features/wallet/deposit-steps.tsx'
import { WalletPayment } from '../features/wallet/wallet-payment.tsx'
import { useIsWalletOffered } from '../host/use-host.ts'
import { ButtonLink } from '../ui/button.tsx'
import { Notice } from '../ui/feedback.tsx'
import { Page } from '../ui/layout.tsx'
import { Navigate, useLocation, useSearchParams } from '../ui/navigation.tsx'

export default function PaymentPage(): ReactNode {
  const { pathname, search } = useLocation()
  const [query] = useSearchParams()
  const session = useSession()
  const isSignedIn = session === 'signedIn'
  const isWalletOffered = useIsWalletOffered()
  const [itemId, contestId] = [query.get('article'), query.get('concours')]

  if (itemId || contestId) {
    if (!isSignedIn) return <Navigate to="/login" state={{ from: pathname + search }} />
    return (
      <Page title="Paiement" width="medium">
        {itemId ? (
          <ItemCheckout id={itemId} Payment={WalletPayment} />
        ) : (
          <ContestCheckout
            id={contestId ?? ''}
            Payment={WalletPayment}
            BirthDateDialog={BirthDateDialog}
          />
        )}
      </Page>
    )
  }
  return (
    <Page title="Recharger mon portefeuille" width="medium">
      {isWalletOffered ? (
        <>
          <AgeWarning />
          <DepositSteps
            signInPrompt={
              <SignInPrompt
                text={
                  session === 'free'
                    ? 'Un compte gratuit n’a pas de portefeuille. Créez un compte complet avant d’envoyer de l’argent.'
                    : 'Connectez-vous avant d’envoyer de l’argent, pour qu’il arrive dans votre portefeuille.'
                }
              />
            }
          />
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
