import type { ReactNode } from 'react'
import { LevelPrompt } from '../features/account/level-form.tsx'
import { ScoreToBeat } from '../features/practice/practice-card.tsx'
import { PracticeSeries } from '../features/practice/practice-series.tsx'
import { AfterSeries } from '../features/progress/after-series.tsx'
import { XpGained } from '../features/progress/xp-gained.tsx'
import { Page } from '../ui/layout.tsx'
import { useParams } from '../ui/navigation.tsx'

export default function PracticeSessionPage(): ReactNode {
  const { category = null, chapter } = useParams()
  return (
    <Page width="medium">
      <h1 className={chapter ? undefined : 'visually-hidden'}>
        {chapter ?? (category ? 'Entraînement' : 'Réviser mes erreurs')}
      </h1>
      <ScoreToBeat />
      <PracticeSeries
        key={`${category} ${chapter}`}
        chapter={chapter}
        category={category}
        gain={<XpGained />}
        after={
          <>
            <AfterSeries />
            <LevelPrompt />
          </>
        }
      />
    </Page>
  )
}
