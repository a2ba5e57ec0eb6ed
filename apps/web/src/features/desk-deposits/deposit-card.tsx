import { formatCdf } from '@champion/shared/money'
import { formatPhone, OPERATOR_NAMES } from '@champion/shared/phone'
import { DEPOSIT_PROMISE_MS } from '@champion/shared/promises'
import type { ReactNode } from 'react'
import { trpc } from '../../api/trpc.ts'
import { Notice } from '../../ui/feedback.tsx'
import { Card, Row } from '../../ui/layout.tsx'
import { Age } from '../desk/age.tsx'
import { Flags } from '../desk/flags.tsx'
import { PlayerLink } from '../desk/player-link.tsx'
import { CreditedActions, type Deposit, PendingActions } from './deposit-actions.tsx'

function Credit({
  creditedAmount,
  corrections,
  unrecovered,
  decidedBy,
  reason,
}: Deposit): ReactNode {
  const amount = formatCdf(creditedAmount ?? 0)
  if (corrections === 0)
    return (
      <Notice tone="good">
        {amount} crédités par {decidedBy}.
      </Notice>
    )
  return (
    <Notice>
      {creditedAmount ? `Corrigé à ${amount}` : 'Crédit annulé'} : {reason}
      {unrecovered > 0 && ` (${formatCdf(unrecovered)} non récupérés)`}
    </Notice>
  )
}

export function DepositCard({ deposit }: { deposit: Deposit }): ReactNode {
  const receipt = trpc.admin.deposits.receipts.useQuery(undefined, { staleTime: 10_000 }).data?.[
    deposit.transactionKey
  ]
  const {
    status,
    userId,
    playerName,
    transactionId,
    phone,
    operator,
    declaredAmount,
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
          {deposit.channel === 'pawapay' && ' · par pawaPay'}
        </small>
      </p>
      <Flags flags={deposit.flags} />
      {status === 'pending' && receipt && <Notice>{receipt}</Notice>}
      {status === 'pending' && <PendingActions {...deposit} />}
      {status === 'credited' && (
        <>
          <Credit {...deposit} />
          <CreditedActions {...deposit} />
        </>
      )}
      {status === 'rejected' && (
        <Notice>
          Rejeté par {decidedBy} : {reason}
        </Notice>
      )}
    </Card>
  )
}
