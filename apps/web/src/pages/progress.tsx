import type { ReactNode } from 'react'
import { MyProgress } from '../features/progress/my-progress.tsx'
import { Page } from '../ui/layout.tsx'

export default function ProgressPage(): ReactNode {
  return (
    <Page title="Ma progression">
      <MyProgress />
    </Page>
  )
}
