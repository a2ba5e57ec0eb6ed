import { readPaymentSms } from '@champion/shared/payment-sms'
import { problemWithDeclaredId } from '@champion/shared/payment-sms/declared-id'
import {
  formatPhone,
  guessOperator,
  type Operator,
  OPERATOR_NAMES,
  OPERATORS,
  parsePhone,
} from '@champion/shared/phone'
import { type ReactNode, useState } from 'react'
import { formState } from '../../api/errors.ts'
import type { Wish } from '../../api/purchase.ts'
import { type Me, useSite } from '../../api/site.ts'
import { trpc } from '../../api/trpc.ts'
import { useHost } from '../../host/use-host.ts'
import { PhoneInput } from '../../ui/account-fields.tsx'
import { AmountInput } from '../../ui/amount-input.tsx'
import { Checkbox, Input, Select } from '../../ui/fields.tsx'
import { Form } from '../../ui/form.tsx'
import { toast } from '../../ui/toast.tsx'

interface DepositFormProps {
  me: Me
  wish?: Wish
}

const BLANK = {
  phone: '',
  operator: null as Operator | null,
  transactionId: '',
  amount: '',
  smsProblem: null as string | null,
}
const OPERATOR_CHOICES: [string, string][] = [
  ['', 'Choisir…'],
  ...OPERATORS.map((operator): [string, string] => [operator, OPERATOR_NAMES[operator]]),
]

/** A whole SMS fills in the fields. One that cannot be credited stays, for the server to refuse. */
function readPasted(text: string): Partial<typeof BLANK> {
  if (text.length <= 35) return { transactionId: text, smsProblem: null }
  const { transactionId, amount, currency, failed } = readPaymentSms(text)
  return transactionId && !failed && currency !== 'USD'
    ? { transactionId, amount: String(amount ?? ''), smsProblem: null }
    : { transactionId: text, smsProblem: problemWithDeclaredId(text) }
}

export function WishChoice({ wish }: { wish: Wish }): ReactNode {
  const label = wish.kind === 'contest' ? 'M’inscrire' : 'Terminer l’achat'
  return <Checkbox name="wish" defaultChecked label={`${label} dès que le dépôt est crédité`} />
}

export function DepositForm({ me, wish }: DepositFormProps): ReactNode {
  const host = useHost()
  const { creditsBySms } = useSite()
  const [fields, setFields] = useState({ ...BLANK, phone: formatPhone(me.phone ?? '') })
  const change = (changes: Partial<typeof BLANK>): void =>
    setFields((latest) => ({ ...latest, ...changes }))
  const phone = parsePhone(fields.phone)
  const guessed = phone ? guessOperator(phone) : null
  const operator = fields.operator ?? guessed
  const declare = trpc.wallet.declareDeposit.useMutation({
    onSuccess() {
      toast({
        title: 'Confirmation Envoyée !',
        text: `Votre confirmation de paiement a été envoyée. Votre compte sera crédité après vérification${creditsBySms ? '' : ' manuelle'}.`,
      })
      setFields(BLANK)
      host.askToMessage()
    },
  })

  return (
    <Form
      {...formState(declare)}
      submitLabel="Confirmer mon paiement"
      busyLabel="Envoi en cours..."
      onSubmit={(read) =>
        declare.mutate({
          phone: fields.phone,
          transactionId: fields.transactionId,
          operator: operator ?? undefined,
          amount: fields.amount.trim() || undefined,
          wish: wish && (read('wish') ? wish : null),
        })
      }
    >
      <PhoneInput
        label="Numéro qui a payé"
        value={fields.phone}
        onChange={({ target }) => change({ phone: target.value })}
      />
      <Select
        label="Opérateur"
        name="operator"
        options={OPERATOR_CHOICES}
        value={operator ?? ''}
        onChange={({ target }) =>
          change({ operator: OPERATORS.find((name) => name === target.value) ?? null })
        }
        hint={
          phone &&
          operator &&
          operator !== guessed &&
          `Ce numéro ne ressemble pas à un numéro ${OPERATOR_NAMES[operator]} : vérifiez-le.`
        }
      />
      <Input
        label="ID de transaction"
        name="transactionId"
        autoComplete="off"
        autoCapitalize="characters"
        hint="Vous pouvez coller ici tout le SMS de confirmation."
        problem={fields.smsProblem}
        value={fields.transactionId}
        onChange={({ target }) => change(readPasted(target.value))}
      />
      <AmountInput
        label="Montant envoyé (facultatif)"
        name="amount"
        optional
        value={fields.amount}
        onChange={(amount) => change({ amount })}
      />
      {wish && <WishChoice wish={wish} />}
      <small>
        Votre compte sera crédité sous 24h après vérification.
        {creditsBySms && ' C’est un maximum : quelques secondes suffisent souvent.'}
      </small>
    </Form>
  )
}
