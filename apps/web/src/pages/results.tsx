import type { ReactNode } from 'react'
import { Results } from '../features/classes/results.tsx'
import { Page } from '../ui/layout.tsx'
import { useParams } from '../ui/navigation.tsx'

export default function ResultsPage(): ReactNode {
  const { kind, key = '' } = useParams()
  return (
    <Page width="medium">
      <Results work={{ kind: kind === 'salle' ? 'room' : 'homework', key }} />
    </Page>
  )
}
