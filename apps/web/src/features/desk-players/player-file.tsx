import { formatCdf } from '@champion/shared/money'
import { formatPhone } from '@champion/shared/phone'
import { formatDate } from '@champion/shared/time'
import { Receipt } from 'lucide-react'
import type { ReactNode } from 'react'
import { BY_CURSOR, Paged } from '../../api/paged.tsx'
import { QueryState } from '../../api/query-state.tsx'
import { trpc } from '../../api/trpc.ts'
import { Stats } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Card, Page } from '../../ui/layout.tsx'
import { Flags } from '../desk/flags.tsx'
import { HistoryList } from '../wallet/history-list.tsx'
import { type Player, PlayerActions } from './player-actions.tsx'
import { waysInOf } from './ways-in.ts'

function Summary({ player }: { player: Player }): ReactNode {
  const { phone, provenPhone, birthDate, suspendedAt, closedAt } = player
  return (
    <Card title={player.name}>
      <p>
        {[...waysInOf(player), phone && phone !== provenPhone && formatPhone(phone)]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <Stats
        items={[
          ['Solde', formatCdf(player.balance)],
          ['Essais restants', player.freeQuizzesLeft],
          ['Parties gagnées', `${player.wins} sur ${player.plays}`],
          ['Inscription', formatDate(player.createdAt)],
          ['Naissance', birthDate ? formatDate(birthDate) : 'Inconnue'],
        ]}
      />
      {suspendedAt && (
        <Notice tone="warn">Compte suspendu depuis le {formatDate(suspendedAt)}.</Notice>
      )}
      <Flags flags={player.flags} />
      {closedAt ? (
        <Notice>Compte supprimé ou réuni à un autre le {formatDate(closedAt)}.</Notice>
      ) : (
        <PlayerActions {...player} />
      )}
    </Card>
  )
}

export function PlayerFile({ id }: { id: string }): ReactNode {
  return (
    <Page title="Fiche du joueur">
      <QueryState query={trpc.admin.players.get.useQuery({ id })}>
        {(player) => <Summary player={player} />}
      </QueryState>
      <Card title="Historique">
        <Paged
          query={trpc.admin.players.history.useInfiniteQuery({ id }, BY_CURSOR)}
          empty={[Receipt, 'Aucune transaction pour le moment.']}
        >
          {(items) => <HistoryList items={items} />}
        </Paged>
      </Card>
    </Page>
  )
}
