import type { ReactNode } from 'react'
import { DailyChallenge } from '../features/practice/daily-challenge.tsx'
import { ScoreToBeat } from '../features/practice/practice-card.tsx'
import { AfterSeries } from '../features/progress/after-series.tsx'
import { XpGained } from '../features/progress/xp-gained.tsx'
import { Page } from '../ui/layout.tsx'

export default function ChallengePage(): ReactNode {
  return (
    <Page width="medium">
      <h1 className="visually-hidden">Défi du jour</h1>
      <ScoreToBeat />
      <DailyChallenge gain={<XpGained />} after={<AfterSeries />} />
    </Page>
  )
}
