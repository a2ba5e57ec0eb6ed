import { Dumbbell } from 'lucide-react'
import type { ReactNode } from 'react'
import { useSession } from '../api/session.ts'
import { Hero } from '../features/home/hero.tsx'
import { Highlights } from '../features/home/highlights.tsx'
import { ContestTile, ResumeTile } from '../features/home/next-steps.tsx'
import { TodayTiles } from '../features/practice/today-tiles.tsx'
import { Grid, Page } from '../ui/layout.tsx'
import { Tile } from '../ui/tile.tsx'

export default function HomePage(): ReactNode {
  const isSignedIn = useSession() === 'signedIn'
  return (
    <>
      <Hero isSignedIn={isSignedIn} />
      <Page>
        {isSignedIn && (
          <>
            <h2>À faire aujourd’hui</h2>
            <Grid>
              <ResumeTile />
              <TodayTiles />
              <ContestTile />
            </Grid>
          </>
        )}
        <Tile
          to="/entrainement"
          icon={Dumbbell}
          tone="good"
          title="Entraînement gratuit"
          text="Toutes les matières, sans chrono, même hors connexion"
        />
        <Highlights />
      </Page>
    </>
  )
}
