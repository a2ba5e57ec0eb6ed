import { formatCdf, formatFc } from '@champion/shared/money'
import { formatDateTime } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { ProblemButton } from '../../api/problem-button.tsx'
import { api, type Outputs } from '../../api/trpc.ts'
import { ListItem } from '../../ui/data.tsx'
import { Badge, type Tone } from '../../ui/feedback.tsx'
import { Row } from '../../ui/layout.tsx'

export type Deposit = Outputs['wallet']['deposits'][number]

function statusOf({
  status,
  channel,
  isChecked,
  isCancelled,
  creditedAmount,
  reason,
}: Deposit): [Tone, string] {
  if (channel === 'pawapay' && !isChecked && status !== 'credited')
    return status === 'pending' ? ['warn', 'À valider'] : ['bad', 'Non abouti']
  if (status === 'pending') return ['warn', 'En vérification']
  if (status === 'rejected')
    return isCancelled ? ['info', 'Déclaration retirée'] : ['bad', 'Rejeté']
  if (creditedAmount === 0) return ['bad', 'Annulé']
  return reason ? ['info', 'Corrigé'] : ['good', 'Crédité']
}

function Pending({ id, wish, transactionId, channel }: Deposit): ReactNode {
  const isEntry = wish?.kind === 'contest'
  const purchase = wish?.title ? `achat de «\u00a0${wish.title}\u00a0»` : 'achat d’un article'
  return (
    <>
      {wish && (
        <span>
          Une fois crédité : {isEntry ? 'inscription au concours' : purchase} (
          {formatFc(wish.price)}).
        </span>
      )}
      <Row>
        {wish && (
          <FormButton
            label={isEntry ? 'Renoncer à l’inscription' : 'Renoncer à l’achat'}
            submitLabel="Oui, j’y renonce"
            done={isEntry ? 'Inscription annulée' : 'Achat annulé'}
            send={() => api.wallet.dropWish.mutate({ id })}
          >
            <p>Votre dépôt sera quand même vérifié, et l’argent restera dans votre portefeuille.</p>
          </FormButton>
        )}
        {channel === 'declared' && (
          <FormButton
            label="Retirer la déclaration"
            submitLabel="Oui, la retirer"
            done="Déclaration retirée"
            send={() => api.wallet.cancelDeposit.mutate({ id })}
          >
            <p>
              La transaction {transactionId} ne sera pas vérifiée. Cela ne vous rembourse pas : si
              vous avez bien envoyé l’argent, il faudra la déclarer de nouveau.
            </p>
          </FormButton>
        )}
      </Row>
    </>
  )
}

export function DepositItem(deposit: Deposit): ReactNode {
  const { status, transactionId, isCancelled, reason, wishOutcome, createdAt } = deposit
  const amount = deposit.creditedAmount || deposit.declaredAmount
  const [tone, label] = statusOf(deposit)
  return (
    <ListItem>
      <Row spread>
        <strong>{amount ? formatCdf(amount) : 'Dépôt'}</strong>
        <Badge tone={tone}>{label}</Badge>
      </Row>
      <small>{transactionId}</small>
      <small>{formatDateTime(createdAt)}</small>
      {reason && !isCancelled && <span>Motif : {reason}</span>}
      {wishOutcome && <span>{wishOutcome}</span>}
      {status === 'pending' && <Pending {...deposit} />}
      <Row>
        <ProblemButton kind="deposit" id={deposit.id} />
      </Row>
    </ListItem>
  )
}
