import { Dumbbell, Lightbulb, Timer, Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import { useSession } from '../api/session.ts'
import { Hero } from '../features/home/hero.tsx'
import { ContestTile, ResumeTile } from '../features/home/next-steps.tsx'
import { TodayTiles } from '../features/practice/today-tiles.tsx'
import { Emblem } from '../ui/feedback.tsx'
import { Card, Grid, Page } from '../ui/layout.tsx'
import { Tile } from '../ui/tile.tsx'

const FEATURES = [
  [
    Timer,
    'Quiz rapide',
    'Une partie dure à peine plus d’une minute, et consomme très peu de données.',
  ],
  [
    Lightbulb,
    'Correction instantanée',
    'La bonne réponse s’affiche aussitôt, et une explication vous attend à la fin.',
  ],
  [
    Trophy,
    'Classement des champions',
    'Un point par bonne réponse dans vos trois premières parties du jour, et au concours.',
  ],
] as const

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
        <Grid>
          {FEATURES.map(([icon, title, text]) => (
            <Card key={title}>
              <Emblem icon={icon} />
              <h2>{title}</h2>
              <p>{text}</p>
            </Card>
          ))}
        </Grid>
      </Page>
    </>
  )
}
