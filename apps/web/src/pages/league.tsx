import { Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import { Board } from '../features/ranking/board.tsx'
import { MyLeague } from '../features/ranking/my-league.tsx'
import { Page } from '../ui/layout.tsx'
import { useSearchParams } from '../ui/navigation.tsx'
import { Tabs } from '../ui/tabs.tsx'
import { Tile } from '../ui/tile.tsx'

const VIEWS = [
  ['ligue', 'Ma ligue'],
  ['ecoles', 'Écoles'],
  ['provinces', 'Provinces'],
] as const

export default function LeaguePage(): ReactNode {
  const [search, setSearch] = useSearchParams()
  const [view] = VIEWS.find(([key]) => key === search.get('vue')) ?? VIEWS[0]
  return (
    <Page title="Cette semaine" width="medium">
      <Tabs
        label="Classements"
        tabs={VIEWS}
        current={view}
        onChange={(vue) => setSearch({ vue }, { replace: true })}
      />
      {view === 'ligue' ? (
        <MyLeague />
      ) : (
        <Board key={view} kind={view === 'ecoles' ? 'school' : 'province'} />
      )}
      <Tile
        to="/classement"
        icon={Trophy}
        tone="warn"
        title="Classement des champions"
        text="Les points du quiz chronométré et du concours"
      />
    </Page>
  )
}
