import type { ReactNode } from 'react'
import { useSession } from '../api/session.ts'
import { RecoveryCodeCard, useCodeForNewPerson } from '../features/auth/recovery-code.tsx'
import { SignUpWays } from '../features/auth/sign-up-ways.tsx'
import { SignedInAlready } from '../features/auth/signed-in-already.tsx'
import { Page } from '../ui/layout.tsx'
import { Link } from '../ui/navigation.tsx'

export default function RegisterPage(): ReactNode {
  const session = useSession()
  const shown = useCodeForNewPerson()
  if (shown)
    return (
      <Page title="Votre compte est prêt" width="narrow">
        <RecoveryCodeCard {...shown} />
      </Page>
    )
  if (session === 'signedIn') return <SignedInAlready title="Inscription" onward="/profil" />
  return (
    <Page title="Inscription" intro="Créez votre compte en une minute." width="narrow">
      <SignUpWays />
      <p>
        Déjà un compte ? <Link to="/login">Connectez-vous</Link>
      </p>
    </Page>
  )
}
