import type { ReactNode } from 'react'
import { Terms, TERMS_CHANGED_ON } from '../features/legal/terms.tsx'
import { Card, Page } from '../ui/layout.tsx'

export default function TermsPage(): ReactNode {
  return (
    <Page
      title="Termes et conditions"
      intro={`Dernière mise à jour : ${TERMS_CHANGED_ON}`}
      width="medium"
    >
      <Card>
        <Terms />
      </Card>
    </Page>
  )
}
