import type { ReactNode } from 'react'
import { Link, useLocation, useNavigate } from 'react-router'
import { farewellStore, useSession } from '../api/session.ts'
import { useSite } from '../api/site.ts'
import { LoginForm } from '../features/auth/login-form.tsx'
import { MailRequestForm } from '../features/auth/mail-request-form.tsx'
import { SignedInAlready } from '../features/auth/signed-in-already.tsx'
import { ButtonLink } from '../ui/button.tsx'
import { DialogButton } from '../ui/dialog-button.tsx'
import { Notice } from '../ui/feedback.tsx'
import { Actions, Card, Page } from '../ui/layout.tsx'
import { useStore } from '../ui/store.ts'

export default function LoginPage(): ReactNode {
  const { mode } = useSite()
  const navigate = useNavigate()
  const farewell = useStore(farewellStore)
  const { from = '/profil', isRegistered } = (useLocation().state ?? {}) as {
    from?: string
    isRegistered?: boolean
  }
  if (useSession() === 'signedIn') return <SignedInAlready title="Connexion" onward={from} />
  return (
    <Page title="Connexion" width="narrow">
      {farewell?.text && !isRegistered && (
        <Notice>
          <strong>{farewell.title}.</strong> {farewell.text}
        </Notice>
      )}
      {isRegistered && (
        <Notice>
          Un lien de confirmation va vous être envoyé par e-mail : ouvrez-le, puis connectez-vous.
          S’il n’arrive pas, regardez dans les indésirables ou redemandez-le ci-dessous.
          {mode === 'demo' &&
            ' En mode démo sans serveur d’e-mail, ce lien s’affiche dans le terminal.'}
        </Notice>
      )}
      <Card>
        <LoginForm onSignedIn={() => void navigate(from, { replace: true })} />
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
