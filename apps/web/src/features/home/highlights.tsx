import { Lightbulb, Timer, Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import { Emblem } from '../../ui/feedback.tsx'
import { Card, Grid } from '../../ui/layout.tsx'

const HIGHLIGHTS = [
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

export function Highlights(): ReactNode {
  return (
    <Grid>
      {HIGHLIGHTS.map(([icon, title, text]) => (
        <Card key={title}>
          <Emblem icon={icon} />
          <h2>{title}</h2>
          <p>{text}</p>
        </Card>
      ))}
    </Grid>
  )
}
