import type { ReactNode } from 'react'
import { useParams } from 'react-router'
import { PracticeSeries } from '../features/practice/practice-series.tsx'
import { Page } from '../ui/layout.tsx'

export default function PracticeSessionPage(): ReactNode {
  const { category = null } = useParams()
  return (
    <Page title={category ? 'Entraînement' : 'Réviser mes erreurs'} width="medium">
      <PracticeSeries key={category} category={category} />
    </Page>
  )
}
