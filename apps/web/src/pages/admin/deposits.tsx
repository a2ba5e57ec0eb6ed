import { formatCdf } from '@champion/shared/money'
import { formatPhone, OPERATOR_NAMES } from '@champion/shared/phone'
import { DEPOSIT_PROMISE_MS } from '@champion/shared/promises'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { api, type Outputs, trpc } from '../../api/trpc.ts'
import { Age, Flags, LIVE, PlayerLink, Queue, useQueueView } from '../../features/desk/queue.tsx'
import { AmountInput } from '../../ui/amount-input.tsx'
import { ButtonLink } from '../../ui/button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Input } from '../../ui/fields.tsx'
import { Actions, Card, Page, Row } from '../../ui/layout.tsx'

type Deposit = Outputs['admin']['deposits']['list'][number]

function Decision({ id, transactionId, playerName }: Deposit): ReactNode {
  return (
    <Actions>
      <FormButton
        label="Créditer"
        title={`Créditer ${playerName}`}
        look="primary"
        submitLabel="Créditer ce montant"
        done="Dépôt crédité"
        send={(read) =>
          api.admin.deposits.approve.mutate({
            id,
            amount: read('amount'),
            transactionId: read('transactionId'),
          })
        }
      >
        {/* Left empty on purpose: the declared amount is only what the player says. */}
        <AmountInput label="Montant reçu" name="amount" hint="Celui de votre relevé, en francs." />
        <Input label="ID sur votre relevé" name="transactionId" defaultValue={transactionId} />
      </FormButton>
      <FormButton
        label="Rejeter"
        title="Rejeter ce dépôt"
        look="danger"
        submitLabel="Rejeter le dépôt"
        done="Dépôt rejeté"
        send={(read) => api.admin.deposits.reject.mutate({ id, reason: read('reason') })}
      >
        <Input label="Motif" name="reason" maxLength={300} hint="Le joueur le lira." />
      </FormButton>
    </Actions>
  )
}

function DepositCard({ deposit }: { deposit: Deposit }): ReactNode {
  const {
    status,
    userId,
    playerName,
    transactionId,
    phone,
    operator,
    declaredAmount,
    creditedAmount,
    decidedBy,
    reason,
  } = deposit
  return (
    <Card>
      <Row spread>
        <PlayerLink id={userId} name={playerName} />
        {status === 'pending' && <Age since={deposit.createdAt} promiseMs={DEPOSIT_PROMISE_MS} />}
      </Row>
      <h2>{transactionId}</h2>
      <p>
        {declaredAmount ? `${formatCdf(declaredAmount)} déclarés` : 'Montant non précisé'}
        <br />
        <small>
          {operator ? OPERATOR_NAMES[operator] : 'Opérateur inconnu'} · {formatPhone(phone)}
        </small>
      </p>
      <Flags flags={deposit.flags} />
      {status === 'pending' && <Decision {...deposit} />}
      {status === 'credited' && (
        <Notice tone="good">
          {formatCdf(creditedAmount ?? 0)} crédités par {decidedBy}.
        </Notice>
      )}
      {status === 'rejected' && (
        <Notice>
          Rejeté par {decidedBy} : {reason}
        </Notice>
      )}
    </Card>
  )
}

export function Deposits(): ReactNode {
  const [view, tabs] = useQueueView()
  return (
    <Page title="Dépôts">
      <Row>
        <ButtonLink to="/admin/depots/rapprochement" look="soft" small>
          Rapprocher avec mes SMS ou mon relevé
        </ButtonLink>
      </Row>
      {tabs}
      <Queue query={trpc.admin.deposits.list.useQuery({ view }, LIVE)}>
        {(deposit) => <DepositCard key={deposit.id} deposit={deposit} />}
      </Queue>
    </Page>
  )
}
