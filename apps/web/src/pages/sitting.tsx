import type { ReactNode } from 'react'
import { PaperSitting } from '../features/papers/sitting.tsx'
import { Page } from '../ui/layout.tsx'
import { useParams } from '../ui/navigation.tsx'

export default function SittingPage(): ReactNode {
  const { id = '' } = useParams()
  return (
    <Page width="medium">
      <PaperSitting key={id} attemptId={id} />
    </Page>
  )
}
