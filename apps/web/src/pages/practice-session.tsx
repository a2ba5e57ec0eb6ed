import { lazy, type ReactNode, Suspense } from 'react'
import { ScoreToBeat } from '../features/practice/practice-card.tsx'
import { PracticeSeries } from '../features/practice/practice-series.tsx'
import { AfterSeries } from '../features/progress/after-series.tsx'
import { XpGained } from '../features/progress/xp-gained.tsx'
import { Page } from '../ui/layout.tsx'
import { useParams } from '../ui/navigation.tsx'

// Its form would weigh on the first question of a shared link.
const LevelPrompt = lazy(async () => ({
  default: (await import('../features/account/level-form.tsx')).LevelPrompt,
}))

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
            <Suspense>
              <LevelPrompt />
            </Suspense>
          </>
        }
      />
    </Page>
  )
}
