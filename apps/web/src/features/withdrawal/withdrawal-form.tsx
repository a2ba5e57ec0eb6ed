import { formatCdf, MIN_WITHDRAWAL } from '@champion/shared/money'
import {
  formatPhone,
  guessOperator,
  OPERATOR_NAMES,
  parsePhone,
  payoutProblem,
} from '@champion/shared/phone'
import { type ReactNode, useState } from 'react'
import { formState, isTransient, problemOf } from '../../api/errors.ts'
import type { Me } from '../../api/site.ts'
import { trpc } from '../../api/trpc.ts'
import { useRequestId } from '../../api/use-request-id.ts'
import { useHost } from '../../host/use-host.ts'
import { PhoneInput, SecurityCodeInput } from '../../ui/account-fields.tsx'
import { AmountInput, francsIn } from '../../ui/amount-input.tsx'
import type { Labelled } from '../../ui/fields.tsx'
import { type FieldReader, Form } from '../../ui/form.tsx'
import { navigate } from '../../ui/navigation.tsx'
import { toast } from '../../ui/toast.tsx'

interface WithdrawalFormProps {
  me: Me
  balance: number
  /** The player is emptying their wallet to delete their account. */
  isClosing: boolean
}

function phoneNotes(typed: string): Pick<Labelled, 'hint' | 'problem'> {
  const phone = parsePhone(typed)
  if (!phone) return {}
  const operator = guessOperator(phone)
  return operator
    ? { hint: `${OPERATOR_NAMES[operator]}, ${formatPhone(phone)}.` }
    : { problem: payoutProblem(phone) }
}

export function WithdrawalForm({ me, balance, isClosing }: WithdrawalFormProps): ReactNode {
  const host = useHost()
  const queries = trpc.useUtils()
  const { idFor } = useRequestId()
  // After a cancellation, the same amount and number are a new request.
  const lastCancelledId = trpc.withdrawal.list
    .useQuery()
    .data?.find(({ status }) => status === 'cancelled')?.id
  const [phone, setPhone] = useState(formatPhone(me.phone ?? ''))
  const request = trpc.withdrawal.request.useMutation({
    onSuccess() {
      toast({
        title: 'Demande de Retrait Envoyée !',
        text: 'Votre demande a été reçue. Elle sera traitée dans les 48 heures.',
      })
      host.askToMessage()
      // The profile would open on the earlier balance until its own request came back.
      void queries.wallet.summary.reset()
      void queries.withdrawal.list.reset()
      navigate('/profil', { replace: true })
    },
    onError(error) {
      const { code, message } = problemOf(error)
      const text = isTransient(error) ? 'Une erreur est survenue. Veuillez réessayer.' : message
      toast({
        title: code === 'WITHDRAWAL_OVER_BALANCE' ? 'Solde Insuffisant' : 'Erreur',
        text,
        tone: 'bad',
      })
    },
  })

  function submit(read: FieldReader): void {
    const amount = francsIn(read('amount'))
    if (amount)
      request.mutate({
        requestId: idFor(amount, parsePhone(phone), lastCancelledId),
        amount,
        phone,
        securityCode: read('securityCode'),
        isClosing,
      })
    else
      toast({ title: 'Montant invalide', text: 'Veuillez entrer un montant valide.', tone: 'bad' })
  }

  return (
    <Form
      {...formState(request)}
      submitLabel="Envoyer ma demande"
      busyLabel="Envoi en cours..."
      onSubmit={submit}
    >
      <AmountInput
        label="Montant (CDF)"
        name="amount"
        defaultValue={isClosing ? balance : null}
        hint={
          isClosing
            ? 'Pas de minimum pour retirer tout votre solde avant de supprimer le compte.'
            : `Minimum : ${formatCdf(MIN_WITHDRAWAL)}.`
        }
      />
      <PhoneInput
        label="Numéro Mobile Money"
        value={phone}
        onChange={({ target }) => setPhone(target.value)}
        {...phoneNotes(phone)}
      />
      {me.hasSecurityCode ? (
        <SecurityCodeInput hint="Code oublié ? Réinitialisez-le dans les paramètres du profil." />
      ) : (
        <SecurityCodeInput
          label="Choisissez un code de sécurité"
          hint="4 caractères au minimum. Retenez-le : il protégera tous vos retraits."
        />
      )}
      <small>Les demandes sont traitées manuellement, ce qui peut prendre jusqu’à 48 heures.</small>
    </Form>
  )
}
