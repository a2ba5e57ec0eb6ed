import type { ReactNode } from 'react'
import { useNavigate, useSearchParams } from 'react-router'
import { LinkConfirmation } from '../features/account/link-confirmation.tsx'
import { ButtonLink } from '../ui/button.tsx'
import { Card, Page } from '../ui/layout.tsx'

export default function LinkPage(): ReactNode {
  const navigate = useNavigate()
  const token = useSearchParams()[0].get('token') || 'absent'
  return (
    <Page title="Relier mes comptes" width="narrow">
      <Card>
        <LinkConfirmation
          token={token}
          onDone={() => void navigate('/profil', { replace: true })}
        />
        <ButtonLink to="/profil" look="plain">
          Ne rien réunir
        </ButtonLink>
      </Card>
    </Page>
  )
}
