import type { ReactNode } from 'react'
import { useSession } from '../api/session.ts'
import { RegisterForm } from '../features/auth/register-form.tsx'
import { SignedInAlready } from '../features/auth/signed-in-already.tsx'
import { Card, Page } from '../ui/layout.tsx'
import { Link } from '../ui/navigation.tsx'

export default function RegisterPage(): ReactNode {
  if (useSession() === 'signedIn') return <SignedInAlready title="Inscription" onward="/profil" />
  return (
    <Page title="Inscription" intro="Créez votre compte en une minute." width="narrow">
      <Card>
        <RegisterForm />
      </Card>
      <p>
        Déjà un compte ? <Link to="/login">Connectez-vous</Link>
      </p>
    </Page>
  )
}
