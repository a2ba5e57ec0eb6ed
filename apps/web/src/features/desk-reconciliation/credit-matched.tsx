import { formatCdf } from '@champion/shared/money'
import { countOf } from '@champion/shared/text'
import type { ReactNode } from 'react'
import { formState } from '../../api/errors.ts'
import { Notice } from '../../ui/feedback.tsx'
import { Form } from '../../ui/form.tsx'
import type { Approval, BulkCredit } from './use-bulk-credit.ts'

export function CreditMatched({
  approvals,
  bulk,
}: {
  approvals: Approval[]
  bulk: BulkCredit
}): ReactNode {
  const { action, answered, credited, alreadyCredited, refused } = bulk
  const left = approvals.slice(answered)
  const total = left.reduce((sum, { amount }) => sum + amount, 0)
  return (
    <>
      {credited > 0 && (
        <Notice tone="good">{countOf(credited, 'dépôt crédité', 'dépôts crédités')}.</Notice>
      )}
      {alreadyCredited > 0 && (
        <Notice tone="good">Déjà crédité : {countOf(alreadyCredited, 'dépôt')}.</Notice>
      )}
      {refused.length > 0 && (
        <Notice tone="warn">
          {countOf(refused.length, 'dépôt non crédité', 'dépôts non crédités')} : voyez « À examiner
          ».
        </Notice>
      )}
      {left.length > 0 && (
        <Form
          {...formState(action)}
          submitLabel={`Créditer ${countOf(left.length, 'dépôt concordant', 'dépôts concordants')} (${formatCdf(total)})`}
          busyLabel={`Crédit en cours : ${answered} sur ${approvals.length}…`}
          onSubmit={() => action.mutate(approvals)}
        />
      )}
    </>
  )
}
