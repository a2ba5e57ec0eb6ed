import type { ReactNode } from 'react'
import { EmailConfirmation } from '../features/auth/email-confirmation.tsx'
import { Card, Page } from '../ui/layout.tsx'
import { useSearchParams } from '../ui/navigation.tsx'

export default function ConfirmEmailPage(): ReactNode {
  const token = useSearchParams()[0].get('token') || 'absent'
  return (
    <Page title="Confirmation de l’e-mail" width="narrow">
      <Card>
        <EmailConfirmation token={token} />
      </Card>
    </Page>
  )
}
