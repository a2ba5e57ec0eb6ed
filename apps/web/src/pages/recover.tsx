import type { ReactNode } from 'react'
import { RecoverForm } from '../features/auth/recovery-code.tsx'
import { Page } from '../ui/layout.tsx'

export default function RecoverPage(): ReactNode {
  return (
    <Page
      title="Code de secours"
      intro="Pour un compte sans e-mail dont le mot de passe est oublié."
      width="narrow"
    >
      <RecoverForm />
    </Page>
  )
}
