import type { ReactNode } from 'react'
import { WhoPlays } from '../features/auth/who-plays.tsx'
import { Page } from '../ui/layout.tsx'

export default function WhoPlaysPage(): ReactNode {
  return (
    <Page title="Qui joue ?" intro="Chacun garde sa progression sur ce téléphone." width="medium">
      <WhoPlays />
    </Page>
  )
}
