import { formatCdf } from '@champion/shared/money'
import { OPERATOR_NAMES } from '@champion/shared/phone'
import { WITHDRAWAL_PROMISE_MS } from '@champion/shared/promises'
import type { ReactNode } from 'react'
import { CopyPhone } from '../../ui/copy-phone.tsx'
import { Card, Row } from '../../ui/layout.tsx'
import { Age } from '../desk/age.tsx'
import { Flags } from '../desk/flags.tsx'
import { PlayerLink } from '../desk/player-link.tsx'
import { WithdrawalBadge } from '../withdrawal/withdrawals-card.tsx'
import { type Withdrawal, WithdrawalSteps } from './withdrawal-steps.tsx'

export function WithdrawalCard({ withdrawal }: { withdrawal: Withdrawal }): ReactNode {
  const {
    status,
    userId,
    playerName,
    amount,
    phone,
    operator,
    decidedAt,
    adminName,
    reference,
    reason,
  } = withdrawal
  return (
    <Card>
      <Row spread>
        <PlayerLink id={userId} name={playerName} />
        {decidedAt ? (
          <WithdrawalBadge status={status} />
        ) : (
          <Age since={withdrawal.createdAt} promiseMs={WITHDRAWAL_PROMISE_MS} />
        )}
      </Row>
      <h2>{formatCdf(amount)}</h2>
      {phone && (
        <Row>
          <CopyPhone phone={phone} />
          <small>{operator ? OPERATOR_NAMES[operator] : 'Opérateur non pris en charge'}</small>
        </Row>
      )}
      <Flags flags={withdrawal.flags} />
      {decidedAt ? (
        adminName && (
          <small>
            {adminName}
            {withdrawal.provider === 'completed' &&
              adminName !== 'pawaPay' &&
              ', par pawaPay'} :{' '}
            {reference ?? reason}
          </small>
        )
      ) : (
        <WithdrawalSteps {...withdrawal} />
      )}
    </Card>
  )
}
