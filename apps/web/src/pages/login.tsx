import type { ReactNode } from 'react'
import { useSession } from '../api/session.ts'
import { LoginForm } from '../features/auth/login-form.tsx'
import { ConfirmationNotice, FarewellNotice } from '../features/auth/login-notices.tsx'
import { MailRequestForm } from '../features/auth/mail-request-form.tsx'
import { SignedInAlready } from '../features/auth/signed-in-already.tsx'
import { useClaim } from '../features/auth/use-claim.ts'
import { ButtonLink } from '../ui/button.tsx'
import { DialogButton } from '../ui/dialog-button.tsx'
import { Notice } from '../ui/feedback.tsx'
import { Actions, Card, Page } from '../ui/layout.tsx'
import { Link, navigate, useLocation } from '../ui/navigation.tsx'

export default function LoginPage(): ReactNode {
  const {
    from = '/profil',
    isRegistered,
    login,
  } = (useLocation().state ?? {}) as {
    from?: string
    isRegistered?: boolean
    login?: string
  }
  const session = useSession()
  useClaim()
  if (session === 'signedIn') return <SignedInAlready title="Connexion" onward={from} />
  return (
    <Page title="Connexion" width="narrow">
      {isRegistered ? <ConfirmationNotice /> : <FarewellNotice />}
      {session === 'free' && !isRegistered && from !== '/profil' && (
        <Notice>Cette page demande un compte complet, avec un e-mail.</Notice>
      )}
      <Card>
        <LoginForm login={login} onSignedIn={() => navigate(from, { replace: true })} />
        <Actions>
          <ButtonLink to="/mot-de-passe-oublie" look="plain" small>
            Mot de passe oublié ?
          </ButtonLink>
          <DialogButton
            label="Renvoyer le lien de confirmation"
            title="Lien de confirmation"
            look="plain"
            small
          >
            {() => (
              <MailRequestForm procedure="resendConfirmation" submitLabel="Renvoyer le lien" />
            )}
          </DialogButton>
        </Actions>
      </Card>
      <p>
        Pas encore de compte ? <Link to="/register">Inscrivez-vous</Link>
      </p>
    </Page>
  )
}
