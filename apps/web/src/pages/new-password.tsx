import type { ReactNode } from 'react'
import { useNavigate, useSearchParams } from 'react-router'
import { NewPasswordForm } from '../features/auth/new-password-form.tsx'
import { Card, Page } from '../ui/layout.tsx'

export default function NewPasswordPage(): ReactNode {
  const navigate = useNavigate()
  const token = useSearchParams()[0].get('token') || 'absent'
  return (
    <Page title="Nouveau mot de passe" width="narrow">
      <Card>
        <NewPasswordForm token={token} onDone={() => void navigate('/login', { replace: true })} />
      </Card>
    </Page>
  )
}
