import type { ReactNode } from 'react'
import { NewPasswordForm } from '../features/auth/new-password-form.tsx'
import { Card, Page } from '../ui/layout.tsx'
import { navigate, useSearchParams } from '../ui/navigation.tsx'

export default function NewPasswordPage(): ReactNode {
  const token = useSearchParams()[0].get('token') || 'absent'
  return (
    <Page title="Nouveau mot de passe" width="narrow">
      <Card>
        <NewPasswordForm token={token} onDone={() => navigate('/login', { replace: true })} />
      </Card>
    </Page>
  )
}
