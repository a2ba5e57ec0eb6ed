import { formatCdf } from '@champion/shared/money'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { api, type Inputs } from '../../api/trpc.ts'
import { useRequestId } from '../../api/use-request-id.ts'
import { AmountInput } from '../../ui/amount-input.tsx'
import { Stats } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Select } from '../../ui/fields.tsx'
import type { FieldReader } from '../../ui/form.tsx'
import { Card } from '../../ui/layout.tsx'
import type { ProviderStatus } from './pawapay.tsx'

type Kind = Inputs['admin']['pawapay']['recordMove']['kind']

const MOVES: [Kind, string][] = [
  ['funding', 'J’ai approvisionné pawaPay'],
  ['settlement', 'pawaPay m’a versé de l’argent'],
  ['fee', 'pawaPay a prélevé des frais'],
  ['feeRefund', 'Des frais ont été comptés en trop'],
]

export function FloatCard({ ours, theirs, gap }: ProviderStatus): ReactNode {
  const { idFor, forget } = useRequestId()
  function record(read: FieldReader): Promise<void> {
    const move = { kind: read('kind') as Kind, amount: read('amount') }
    return api.admin.pawapay.recordMove.mutate({ ...move, requestId: idFor(move) })
  }
  return (
    <Card title="Votre solde chez pawaPay">
      <Stats
        items={[
          ['Selon pawaPay', theirs === null ? 'Inconnu' : formatCdf(theirs)],
          ['Selon vos comptes', formatCdf(ours)],
        ]}
      />
      {gap !== 0 && (
        <Notice tone="warn">
          pawaPay a {formatCdf(Math.abs(gap))} de {gap > 0 ? 'plus' : 'moins'} que prévu. Comparez
          avec son relevé, puis enregistrez le mouvement qui manque.
        </Notice>
      )}
      <FormButton
        label="Enregistrer un mouvement"
        submitLabel="Enregistrer"
        done="Mouvement enregistré"
        send={record}
        onDone={forget}
      >
        <p>Cela ne déplace pas d’argent : vous notez ce qui s’est passé chez pawaPay.</p>
        <Select label="Mouvement" name="kind" options={MOVES} />
        <AmountInput label="Montant" name="amount" />
      </FormButton>
    </Card>
  )
}
