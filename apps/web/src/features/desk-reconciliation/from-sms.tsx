import type { ReactNode } from 'react'
import { formState } from '../../api/errors.ts'
import { trpc } from '../../api/trpc.ts'
import { TextArea } from '../../ui/fields.tsx'
import { Form } from '../../ui/form.tsx'
import { Card } from '../../ui/layout.tsx'
import { InView } from '../file-preview/in-view.tsx'
import { ReconciliationResult } from './reconciliation-result.tsx'

export function FromSms(): ReactNode {
  const reconcile = trpc.admin.deposits.reconcileSms.useMutation()
  return (
    <>
      <Card>
        <Form
          {...formState(reconcile)}
          submitLabel="Comparer aux dépôts en attente"
          onSubmit={(read) => reconcile.mutate({ text: read('text') })}
        >
          <TextArea
            label="SMS reçus de l’opérateur"
            name="text"
            rows={7}
            maxLength={80_000}
            // The added message may be the one that cancels a payment.
            onChange={reconcile.reset}
            hint="Ceux de votre propre téléphone, jamais un texte transmis par un joueur."
          />
        </Form>
      </Card>
      {reconcile.data && (
        <InView>
          <ReconciliationResult {...reconcile.data} />
        </InView>
      )}
    </>
  )
}
