import type { ReactNode } from 'react'
import { InvitationForm } from '../features/auth/invitation-form.tsx'
import { Card, Page } from '../ui/layout.tsx'
import { useSearchParams } from '../ui/navigation.tsx'

export default function InvitationPage(): ReactNode {
  const token = useSearchParams()[0].get('token') || 'absent'
  return (
    <Page title="Rejoindre l’équipe" width="narrow">
      <Card>
        <InvitationForm token={token} />
      </Card>
    </Page>
  )
}
