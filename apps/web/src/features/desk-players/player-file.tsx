import { formatCdf } from '@champion/shared/money'
import { formatPhone } from '@champion/shared/phone'
import { formatDate } from '@champion/shared/time'
import { Receipt } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link, useParams } from 'react-router'
import { FormButton } from '../../api/form-button.tsx'
import { BY_CURSOR, Paged } from '../../api/paged.tsx'
import { QueryState } from '../../api/query-state.tsx'
import { api, type Outputs, trpc } from '../../api/trpc.ts'
import { useRequestId } from '../../api/use-request-id.ts'
import { CheckedButton } from '../desk/checked-button.tsx'
import { Flags } from '../desk/queue.tsx'
import { HistoryList } from '../wallet/history-list.tsx'
import { AmountInput, francsIn } from '../../ui/amount-input.tsx'
import { Stats } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Input, Select } from '../../ui/fields.tsx'
import { Actions, Card, Page } from '../../ui/layout.tsx'

type Player = Outputs['admin']['players']['get']

const DIRECTIONS: [sign: string, label: string][] = [
  ['1', 'Ajouter au solde'],
  ['-1', 'Retirer du solde'],
]

function PlayerActions({ id, name, suspendedAt, birthDate }: Player): ReactNode {
  const { adjustBalance, setSuspended, correctBirthDate } = api.admin.players
  const { idFor, forget } = useRequestId()
  return (
    <Actions>
      <CheckedButton
        label="Ajuster le solde"
        submitLabel="Ajuster"
        done="Solde ajusté"
        plan={(read) => {
          const amount = Number(read('sign')) * (francsIn(read('amount')) ?? 0)
          const change = `${amount > 0 ? 'augmentera' : 'diminuera'} de ${formatCdf(Math.abs(amount))}`
          return {
            warnings: amount === 0 ? [] : [`Le solde de ${name} ${change}.`],
            send: () =>
              adjustBalance
                .mutate({ id, requestId: idFor(id, amount), amount, reason: read('reason') })
                .then(forget),
          }
        }}
      >
        <small>
          Un dépôt mal crédité ou annulé se corrige dans <Link to="/admin/depots">Dépôts</Link>, pas
          ici.
        </small>
        <Select label="Sens" name="sign" options={DIRECTIONS} />
        <AmountInput label="Montant" name="amount" />
        <Input
          label="Motif"
          name="reason"
          maxLength={300}
          hint="Il figurera dans l’historique du joueur."
        />
      </CheckedButton>
      <FormButton
        label="Corriger la date de naissance"
        submitLabel="Enregistrer"
        done="Date corrigée"
        send={(read) => correctBirthDate.mutate({ id, birthDate: read('birthDate') })}
      >
        <Input
          label="Date de naissance"
          name="birthDate"
          type="date"
          defaultValue={birthDate ?? ''}
        />
      </FormButton>
      <FormButton
        label={suspendedAt ? 'Lever la suspension' : 'Suspendre'}
        look={suspendedAt ? 'soft' : 'danger'}
        submitLabel="Confirmer"
        done={suspendedAt ? 'Suspension levée' : 'Compte suspendu'}
        send={(read) =>
          setSuspended.mutate({ id, isSuspended: !suspendedAt, reason: read('reason') })
        }
      >
        <Input
          label="Motif"
          name="reason"
          maxLength={300}
          hint="Le joueur le recevra s’il est joignable."
        />
      </FormButton>
    </Actions>
  )
}

function Summary({ player }: { player: Player }): ReactNode {
  const { email, phone, telegramId, birthDate, suspendedAt, closedAt } = player
  return (
    <Card title={player.name}>
      <p>
        {[email, phone && formatPhone(phone), telegramId && `Telegram ${telegramId}`]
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

export function PlayerFile(): ReactNode {
  const { id = '' } = useParams()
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
