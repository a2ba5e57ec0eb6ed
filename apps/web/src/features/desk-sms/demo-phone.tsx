import { guessOperator, OPERATOR_NAMES, parsePhone } from '@champion/shared/phone'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { PhoneInput } from '../../ui/account-fields.tsx'
import { AmountInput, francsIn } from '../../ui/amount-input.tsx'
import { Checkbox, Input, TextArea } from '../../ui/fields.tsx'
import type { FieldReader } from '../../ui/form.tsx'
import { Actions, Card } from '../../ui/layout.tsx'
import type { Values } from '../desk/setting-values.ts'
import type { PhoneStatus } from './forwarded-sms.tsx'

/** Posts to the real route, as the owner's phone would. */
export function DemoPhone({ status, values }: { status: PhoneStatus; values: Values }): ReactNode {
  async function forward(from: string, text: string): Promise<void> {
    const response = await fetch('/sms/incoming', {
      method: 'POST',
      headers: { Authorization: `Bearer ${status.demoSecret}` },
      body: JSON.stringify({ from, text }),
    })
    if (!response.ok) throw new Error(`The server answered ${response.status}`)
  }
  function forwardReceipt(read: FieldReader): Promise<void> {
    const phone = parsePhone(read('phone')) ?? ''
    const operator = guessOperator(phone) ?? 'mpesa'
    const amount = francsIn(read('amount')) ?? 0
    const known = status.chains.find((chain) => chain.operator === operator)?.balance ?? 0
    const balance = amount + (read('isForged') ? 50_000 : known)
    return forward(
      values.smsSenders[operator][0] ?? OPERATOR_NAMES[operator],
      `Trans. ID: ${read('transactionId')} Vous avez recu ${amount}.00 CDF de ${phone.slice(1)}. Votre solde est de ${balance.toFixed(2)} CDF`,
    )
  }
  return (
    <Card title="Téléphone de démonstration">
      <p>Déclarez un dépôt comme joueur, avant ou après avoir fait arriver son reçu ici.</p>
      <Actions>
        <FormButton
          label="Recevoir un reçu"
          submitLabel="Transférer"
          done="SMS transféré"
          send={forwardReceipt}
        >
          <PhoneInput label="Numéro qui a payé" defaultValue="081 234 5678" />
          <AmountInput label="Montant" name="amount" defaultValue={2000} />
          <Input
            label="ID de transaction"
            name="transactionId"
            placeholder="DEMO123456"
            minLength={6}
            pattern=".*\d.*"
          />
          <Checkbox name="isForged" label="Faux reçu : son auteur ne connaît pas le solde" />
        </FormButton>
        <FormButton
          label="Recevoir un autre SMS"
          submitLabel="Transférer"
          done="SMS transféré"
          send={(read) => forward(read('from'), read('text'))}
        >
          <Input label="Expéditeur" name="from" hint="Pour confirmer un numéro : ce numéro." />
          <TextArea label="Texte" name="text" hint="Par exemple, le code affiché au joueur." />
        </FormButton>
      </Actions>
    </Card>
  )
}
