import type { ReactNode } from 'react'
import { Link, Navigate, useLocation } from 'react-router'
import { useSession } from '../api/session.ts'
import { useSite } from '../api/site.ts'
import { LoginForm } from '../features/auth/login-form.tsx'
import { MailRequestForm } from '../features/auth/mail-request-form.tsx'
import { ButtonLink } from '../ui/button.tsx'
import { DialogButton } from '../ui/dialog-button.tsx'
import { Notice } from '../ui/feedback.tsx'
import { Actions, Card, Page } from '../ui/layout.tsx'

export default function LoginPage(): ReactNode {
  const { mode } = useSite()
  const { from = '/profil', isRegistered } = (useLocation().state ?? {}) as {
    from?: string
    isRegistered?: boolean
  }
  if (useSession() === 'signedIn') return <Navigate to={from} replace />
  return (
    <Page title="Connexion" width="narrow">
      {isRegistered && (
        <Notice>
          Ouvrez le lien de confirmation reçu par e-mail, puis connectez-vous.
          {mode === 'demo' &&
            ' En mode démo sans serveur d’e-mail, ce lien s’affiche dans le terminal.'}
        </Notice>
      )}
      <Card>
        <LoginForm />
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
