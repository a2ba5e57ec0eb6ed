import type { ReactNode } from 'react'
import { LevelPrompt } from '../features/account/level-form.tsx'
import { SubjectList } from '../features/practice/subject-list.tsx'
import { TodayTiles } from '../features/practice/today-tiles.tsx'
import { Grid, Page } from '../ui/layout.tsx'

export default function PracticePage(): ReactNode {
  return (
    <Page
      title="Entraînement"
      intro="Gratuit et sans chrono, avec une explication après chaque réponse."
    >
      <Grid>
        <TodayTiles />
      </Grid>
      <SubjectList />
      <LevelPrompt />
    </Page>
  )
}
