import type { ReactNode } from 'react'
import { AlertSettings } from '../features/inbox/alert-settings.tsx'
import { Notices } from '../features/inbox/notices.tsx'
import { Page } from '../ui/layout.tsx'

export default function InboxPage(): ReactNode {
  return (
    <Page title="Messages" width="medium">
      <Notices />
      <AlertSettings />
    </Page>
  )
}
