import { BookOpen } from 'lucide-react'
import type { ReactNode } from 'react'
import { MyClasses } from '../features/classes/my-classes.tsx'
import { Duels } from '../features/duel/my-duels.tsx'
import { MyRooms } from '../features/room/my-rooms.tsx'
import { MySets } from '../features/sets/my-sets.tsx'
import { CodeEntry } from '../features/together/code-entry.tsx'
import { Page } from '../ui/layout.tsx'
import { Tile } from '../ui/tile.tsx'

export default function TogetherPage(): ReactNode {
  return (
    <Page title="Jouer ensemble" intro="Gratuit, entre amis ou en classe." width="medium">
      <CodeEntry />
      <Duels />
      <MyRooms />
      <MyClasses />
      <Tile
        to="/enseignants"
        icon={BookOpen}
        title="Guide de l’enseignant"
        text="De la première classe aux résultats, en cinq étapes"
      />
      <MySets />
    </Page>
  )
}
