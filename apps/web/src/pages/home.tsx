import { Dumbbell, GraduationCap, Users } from 'lucide-react'
import { lazy, type ReactNode, useState } from 'react'
import { useIsPlayer, useSession } from '../api/session.ts'
import { Hero } from '../features/home/hero.tsx'
import { Highlights } from '../features/home/highlights.tsx'
import { ContestTile, ResumeTile } from '../features/home/next-steps.tsx'
import { FirstQuestion } from '../features/practice/first-question.tsx'
import { TodayTiles } from '../features/practice/today-tiles.tsx'
import { Grid, Page } from '../ui/layout.tsx'
import { Tile } from '../ui/tile.tsx'

const Today = lazy(async () => ({
  default: (await import('../features/progress/today.tsx')).Today,
}))

export default function HomePage(): ReactNode {
  const isFull = useSession() === 'signedIn'
  // A visitor keeps their question on screen as it makes them a guest.
  const [cameAsPlayer] = useState(useIsPlayer())
  return (
    <>
      <Hero>{cameAsPlayer ? <Today /> : <FirstQuestion />}</Hero>
      <Page>
        <h2>À faire aujourd’hui</h2>
        <Grid>
          {isFull && <ResumeTile />}
          <TodayTiles />
          <Tile
            to="/entrainement"
            icon={Dumbbell}
            tone="good"
            title="Entraînement gratuit"
            text="Toutes les matières, sans chrono, même hors connexion"
          />
          <Tile
            to="/ensemble"
            icon={Users}
            title="Jouer ensemble"
            text="Duels, salles en direct, classes et devoirs"
          />
          <Tile
            to="/epreuves"
            icon={GraduationCap}
            tone="warn"
            title="Préparer l’EXETAT"
            text="Des épreuves blanches, corrigées pas à pas"
          />
          {isFull && <ContestTile />}
        </Grid>
        <Highlights />
      </Page>
    </>
  )
}
