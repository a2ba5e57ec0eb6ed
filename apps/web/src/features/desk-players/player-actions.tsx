import { formatCdf } from '@champion/shared/money'
import { formatPhone } from '@champion/shared/phone'
import { ofName } from '@champion/shared/text'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { requestKeyOf } from '../../api/request-key.ts'
import { api, type Outputs } from '../../api/trpc.ts'
import { AmountInput, francsIn } from '../../ui/amount-input.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Input, Select } from '../../ui/fields.tsx'
import { Actions } from '../../ui/layout.tsx'
import { Link } from '../../ui/navigation.tsx'
import { CheckedButton } from '../desk/checked-button.tsx'

export type Player = Outputs['admin']['players']['get']

const DIRECTIONS: [sign: string, label: string][] = [
  ['1', 'Ajouter au solde'],
  ['-1', 'Retirer du solde'],
]

function FreeNumberButton({ id, provenPhone, email, telegramId }: Player): ReactNode {
  if (!provenPhone) return null
  return (
    <FormButton
      label="Libérer le numéro"
      look="danger"
      submitLabel="Libérer"
      done="Numéro libéré"
      send={(read) =>
        api.admin.players.freeNumber.mutate({ id, phone: provenPhone, reason: read('reason') })
      }
    >
      <p>
        Si le {formatPhone(provenPhone)} a été revendu ou usurpé, son vrai titulaire pourra le
        confirmer sur un autre compte. Appelez d’abord ce numéro pour savoir qui répond.
      </p>
      {!email && !telegramId && (
        <Notice tone="warn">
          Ce compte n’a ni e-mail ni Telegram. Son solde doit être nul, sans paiement en cours. Il
          recevra un identifiant pour se connecter.
        </Notice>
      )}
      <Input label="Motif" name="reason" maxLength={300} hint="Le joueur le recevra." />
    </FormButton>
  )
}

export function PlayerActions(player: Player): ReactNode {
  const { id, name, suspendedAt, birthDate } = player
  const { adjustBalance, setSuspended, correctBirthDate } = api.admin.players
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
            warnings: amount === 0 ? [] : [`Le solde ${ofName(name)} ${change}.`],
            send: () =>
              adjustBalance.mutate({
                id,
                requestId: requestKeyOf('admin.players.adjustBalance', id),
                amount,
                reason: read('reason'),
              }),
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
      <FreeNumberButton {...player} />
    </Actions>
  )
}
