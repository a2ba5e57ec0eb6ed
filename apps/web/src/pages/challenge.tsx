import type { ReactNode } from 'react'
import { DailyChallenge } from '../features/practice/daily-challenge.tsx'
import { Page } from '../ui/layout.tsx'

export default function ChallengePage(): ReactNode {
  return (
    <Page title="Défi du jour" width="medium">
      <DailyChallenge />
    </Page>
  )
}
