import { formatCdf } from '@champion/shared/money'
import { UserRound } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { trpc } from '../../api/trpc.ts'
import { Card, Page } from '../../ui/layout.tsx'
import { Tabs } from '../../ui/tabs.tsx'
import { Tile } from '../../ui/tile.tsx'
import { Flags } from '../desk/flags.tsx'
import { PlayerLink } from '../desk/player-link.tsx'
import { Queue } from '../desk/queue.tsx'
import { useSearch } from '../desk/use-search.tsx'
import { waysInOf } from './ways-in.ts'

const VIEWS = [
  ['all', 'Rechercher'],
  ['watched', 'À surveiller'],
] as const

function Search(): ReactNode {
  const [search, field] = useSearch('Nom, e-mail, téléphone ou identifiant Telegram')
  return (
    <>
      {field}
      <Queue query={trpc.admin.players.search.useQuery({ search })} empty="Aucun joueur trouvé.">
        {(player) => (
          <Tile
            key={player.id}
            to={`/admin/joueurs/${player.id}`}
            icon={UserRound}
            tone={player.suspendedAt ? 'warn' : 'info'}
            title={player.suspendedAt ? `${player.name} (suspendu)` : player.name}
            text={`${waysInOf(player)[0] ?? 'Invité'} · ${formatCdf(player.balance)}`}
          />
        )}
      </Queue>
    </>
  )
}

function Watched(): ReactNode {
  return (
    <>
      <p>
        Ce sont des indices, pas des preuves : un bon élève gagne souvent, et une famille partage un
        numéro. Aucune sanction n’est automatique.
      </p>
      <Queue
        query={trpc.admin.players.watched.useQuery()}
        empty="Aucun joueur ne sort de l’ordinaire."
      >
        {({ id, name, flags }) => (
          <Card key={id}>
            <PlayerLink id={id} name={name} />
            <Flags flags={flags.map(({ text }) => text)} />
          </Card>
        )}
      </Queue>
    </>
  )
}

export function Players(): ReactNode {
  const [view, setView] = useState<'all' | 'watched'>('all')
  return (
    <Page title="Joueurs">
      <Tabs label="Liste" tabs={VIEWS} current={view} onChange={setView} />
      {view === 'all' ? <Search /> : <Watched />}
    </Page>
  )
}
