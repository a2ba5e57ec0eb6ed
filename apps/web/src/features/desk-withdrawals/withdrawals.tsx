import { formatCdf } from '@champion/shared/money'
import { formatPhone, OPERATOR_NAMES } from '@champion/shared/phone'
import { WITHDRAWAL_PROMISE_MS } from '@champion/shared/promises'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { api, type Outputs, trpc } from '../../api/trpc.ts'
import { ActionButton } from '../desk/action-button.tsx'
import { CheckedButton } from '../desk/checked-button.tsx'
import { Age, Flags, LIVE, PlayerLink, Queue, useQueueView } from '../desk/queue.tsx'
import { WITHDRAWAL_STATUSES } from '../withdrawal/withdrawals-card.tsx'
import { CopyPhone } from '../../ui/copy-phone.tsx'
import { Badge, Notice } from '../../ui/feedback.tsx'
import { Input } from '../../ui/fields.tsx'
import { Actions, Card, Page, Row } from '../../ui/layout.tsx'

type Withdrawal = Outputs['admin']['withdrawals']['list'][number]

function Steps({ id, status, isMine, holder, adminName, amount, phone }: Withdrawal): ReactNode {
  const { claim, release, referenceUse, markPaid, reject } = api.admin.withdrawals
  const isClaimed = status === 'claimed'
  return (
    <>
      {isClaimed && (
        <Notice>
          {isMine
            ? 'Ce retrait est à vous : envoyez l’argent, puis marquez-le payé.'
            : `Pris en charge par ${adminName}.`}
        </Notice>
      )}
      <Actions>
        {!isClaimed && (
          <ActionButton
            label="Prendre en charge"
            look="primary"
            done="Retrait pris en charge"
            send={() => claim.mutate({ id })}
          />
        )}
        {isClaimed && isMine && (
          <CheckedButton
            label="Marquer payé"
            look="primary"
            submitLabel="Confirmer le paiement"
            done="Retrait payé"
            plan={async (read) => {
              const payment = { id, reference: read('reference') }
              const use = await referenceUse.query(payment)
              return { warnings: use ? [use.warning] : [], send: () => markPaid.mutate(payment) }
            }}
          >
            <p>
              {formatCdf(amount)} envoyés au {formatPhone(phone)}. Un retrait marqué payé ne peut
              plus être modifié.
            </p>
            <Input
              label="Référence du transfert"
              name="reference"
              maxLength={64}
              autoComplete="off"
            />
          </CheckedButton>
        )}
        {isClaimed && (
          <FormButton
            label="Libérer"
            title="Libérer ce retrait"
            submitLabel="L’argent n’a pas été envoyé"
            done="Retrait libéré"
            send={() => release.mutate({ id, holder })}
          >
            <p>
              Le joueur pourra l’annuler, et un autre administrateur le payer. Assurez-vous{' '}
              {isMine ? 'de ne pas avoir' : `que ${adminName} n’a pas`} déjà envoyé l’argent.
            </p>
          </FormButton>
        )}
        {(!isClaimed || isMine) && (
          <FormButton
            label="Rejeter"
            title="Rejeter ce retrait"
            look="danger"
            submitLabel="Rejeter et rembourser"
            done="Retrait rejeté"
            send={(read) => reject.mutate({ id, reason: read('reason') })}
          >
            <Input
              label="Motif"
              name="reason"
              maxLength={300}
              hint="Il figurera dans le profil du joueur."
            />
          </FormButton>
        )}
      </Actions>
    </>
  )
}

function WithdrawalCard({ withdrawal }: { withdrawal: Withdrawal }): ReactNode {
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
          <Badge tone={WITHDRAWAL_STATUSES[status][0]}>{WITHDRAWAL_STATUSES[status][1]}</Badge>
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
            {adminName} : {reference ?? reason}
          </small>
        )
      ) : (
        <Steps {...withdrawal} />
      )}
    </Card>
  )
}

export function Withdrawals(): ReactNode {
  const [view, tabs] = useQueueView()
  return (
    <Page
      title="Retraits"
      intro="Prenez un retrait en charge avant d’envoyer l’argent : ainsi, personne ne le paie deux fois."
    >
      {tabs}
      <Queue query={trpc.admin.withdrawals.list.useQuery({ view }, LIVE)}>
        {(withdrawal) => <WithdrawalCard key={withdrawal.id} withdrawal={withdrawal} />}
      </Queue>
    </Page>
  )
}
