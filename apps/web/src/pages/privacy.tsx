import type { ReactNode } from 'react'
import { POLICY_CHANGED_ON, PrivacyPolicy } from '../features/legal/privacy-policy.tsx'
import { Card, Page } from '../ui/layout.tsx'

export default function PrivacyPage(): ReactNode {
  return (
    <Page
      title="Politique de confidentialité"
      intro={`Dernière mise à jour : ${POLICY_CHANGED_ON}`}
      width="medium"
    >
      <Card>
        <PrivacyPolicy />
      </Card>
    </Page>
  )
}
