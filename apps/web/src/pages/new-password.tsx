import type { ReactNode } from 'react'
import { Link, useNavigate, useSearchParams } from 'react-router'
import { ActionForm } from '../api/form-button.tsx'
import { expireSession } from '../api/session.ts'
import { api } from '../api/trpc.ts'
import { PasswordInput } from '../ui/account-fields.tsx'
import { Card, Page } from '../ui/layout.tsx'

export default function NewPasswordPage(): ReactNode {
  const navigate = useNavigate()
  const token = useSearchParams()[0].get('token') || 'absent'
  function signInAgain(): void {
    expireSession()
    void navigate('/login')
  }
  return (
    <Page
      title="Nouveau mot de passe"
      intro="Tous vos appareils devront se reconnecter."
      width="narrow"
    >
      <Card>
        <ActionForm
          submitLabel="Enregistrer"
          done="Mot de passe modifié"
          onDone={signInAgain}
          send={(read) => api.auth.resetPassword.mutate({ token, password: read('password') })}
        >
          <PasswordInput label="Nouveau mot de passe" isNew />
        </ActionForm>
      </Card>
      <p>
        Lien expiré ? <Link to="/mot-de-passe-oublie">Demandez-en un nouveau</Link>
      </p>
    </Page>
  )
}
