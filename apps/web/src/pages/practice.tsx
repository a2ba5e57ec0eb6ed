import { GraduationCap, Users } from 'lucide-react'
import type { ReactNode } from 'react'
import { LevelPrompt } from '../features/account/level-form.tsx'
import { SubjectList } from '../features/practice/subject-list.tsx'
import { TodayTiles } from '../features/practice/today-tiles.tsx'
import { Grid, Page } from '../ui/layout.tsx'
import { Tile } from '../ui/tile.tsx'

export default function PracticePage(): ReactNode {
  return (
    <Page
      title="Entraînement"
      intro="Gratuit et sans chrono, avec une explication après chaque réponse."
    >
      <Grid>
        <TodayTiles />
        <Tile
          to="/epreuves"
          icon={GraduationCap}
          tone="warn"
          title="Préparer l’EXETAT"
          text="Des épreuves blanches, corrigées pas à pas"
        />
        <Tile
          to="/ensemble"
          icon={Users}
          title="Jouer ensemble"
          text="Duels, salles en direct, classes et devoirs"
        />
      </Grid>
      <SubjectList />
      <LevelPrompt />
    </Page>
  )
}
