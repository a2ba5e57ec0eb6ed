import type { ReactNode } from 'react'
import { OwnAccount } from '../features/account/own-account.tsx'
import { KeepForm } from '../features/auth/keep-form.tsx'
import { Page } from '../ui/layout.tsx'

export default function KeepPage(): ReactNode {
  return (
    <Page title="Garder ma progression" width="narrow">
      <OwnAccount>{(me) => <KeepForm me={me} />}</OwnAccount>
    </Page>
  )
}
