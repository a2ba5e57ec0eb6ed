import { formatCdf } from '@champion/shared/money'
import { ofName } from '@champion/shared/text'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { api, type Outputs } from '../../api/trpc.ts'
import { AmountInput, francsIn } from '../../ui/amount-input.tsx'
import { Input } from '../../ui/fields.tsx'
import { Actions } from '../../ui/layout.tsx'
import { CheckedButton, type Plan } from '../desk/checked-button.tsx'

export type Deposit = Outputs['admin']['deposits']['list'][number]

const REASON = (
  <Input label="Motif" name="reason" maxLength={300} hint="Il figurera dans le profil du joueur." />
)

export function PendingActions({ id, transactionId, playerName }: Deposit): ReactNode {
  const { review, approve, reject } = api.admin.deposits
  return (
    <Actions>
      <CheckedButton
        label="Créditer"
        title={`Créditer ${playerName}`}
        look="primary"
        submitLabel="Créditer ce montant"
        done="Dépôt crédité"
        plan={async (read) => {
          const credit = { id, amount: read('amount'), transactionId: read('transactionId') }
          const { warnings, mentionIds } = await review.query(credit)
          return { warnings, send: () => approve.mutate({ ...credit, despite: mentionIds }) }
        }}
      >
        {/* Left empty on purpose: the declared amount is only what the player says. */}
        <AmountInput label="Montant reçu" name="amount" hint="Celui de votre relevé, en francs." />
        <Input label="ID sur votre relevé" name="transactionId" defaultValue={transactionId} />
      </CheckedButton>
      <FormButton
        label="Rejeter"
        title="Rejeter ce dépôt"
        look="danger"
        submitLabel="Rejeter le dépôt"
        done="Dépôt rejeté"
        send={(read) => reject.mutate({ id, reason: read('reason') })}
      >
        {REASON}
      </FormButton>
    </Actions>
  )
}

async function consequencesOf(deposit: Deposit, amount: number): Promise<string[]> {
  const { id, creditedAmount, playerName } = deposit
  if (amount === creditedAmount)
    return [`Ce dépôt est déjà crédité de ${formatCdf(amount)} : rien ne changera.`]
  const { toWallet, loss } = await api.admin.deposits.previewCorrection.query({ id, amount })
  return [
    `Ce dépôt passera de ${formatCdf(creditedAmount ?? 0)} à ${formatCdf(amount)}.`,
    toWallet !== 0 &&
      `Le solde ${ofName(playerName)} ${toWallet > 0 ? 'augmentera' : 'diminuera'} de ${formatCdf(Math.abs(toWallet))}.`,
    loss > 0 &&
      `Le joueur a déjà dépensé ou retiré ${formatCdf(loss)} : cette somme sera comptée comme une perte.`,
  ].filter((sentence) => sentence !== false)
}

export function CreditedActions(deposit: Deposit): ReactNode {
  const { id, creditedAmount, mentionIds } = deposit
  const { correct, dismissMentions } = api.admin.deposits
  const from = creditedAmount ?? 0
  const planFor = async (amount: number, reason: string): Promise<Plan> => ({
    warnings: [(await consequencesOf(deposit, amount)).join(' ')],
    send: () => correct.mutate({ id, from, amount, reason }),
  })
  return (
    <Actions>
      <CheckedButton
        label="Corriger"
        title="Corriger ce dépôt"
        submitLabel="Corriger le dépôt"
        done="Dépôt corrigé"
        plan={(read) => planFor(francsIn(read('amount')) ?? -1, read('reason'))}
      >
        <AmountInput label="Montant réellement reçu" name="amount" />
        {REASON}
      </CheckedButton>
      {from > 0 && (
        <CheckedButton
          label="Annuler le crédit"
          look="danger"
          submitLabel="Annuler ce crédit"
          done="Crédit annulé"
          plan={(read) => planFor(0, read('reason'))}
        >
          <p>Pour un paiement annulé par l’opérateur, ou jamais reçu.</p>
          {REASON}
        </CheckedButton>
      )}
      {mentionIds.length > 0 && (
        <FormButton
          label="Écarter l’alerte"
          submitLabel="L’argent est bien sur mon compte"
          done="Alerte écartée"
          send={() => dismissMentions.mutate({ id, mentionIds })}
        >
          <p>Vérifiez d’abord sur votre relevé que ce paiement n’a pas été annulé.</p>
        </FormButton>
      )}
    </Actions>
  )
}
