import type { ReactNode } from 'react'
import { LinkConfirmation } from '../features/account/link-confirmation.tsx'
import { ButtonLink } from '../ui/button.tsx'
import { Card, Page } from '../ui/layout.tsx'
import { navigate, useSearchParams } from '../ui/navigation.tsx'

export default function LinkPage(): ReactNode {
  const token = useSearchParams()[0].get('token') || 'absent'
  return (
    <Page title="Relier mes comptes" width="narrow">
      <Card>
        <LinkConfirmation token={token} onDone={() => navigate('/profil', { replace: true })} />
        <ButtonLink to="/profil" look="plain">
          Ne rien réunir
        </ButtonLink>
      </Card>
    </Page>
  )
}
