import { formatCdf } from '@champion/shared/money'
import { formatDateTime } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { api, trpc } from '../../api/trpc.ts'
import { Actions, Card } from '../../ui/layout.tsx'
import { Link } from '../../ui/navigation.tsx'
import { Flags } from '../desk/flags.tsx'
import { PlayerLink } from '../desk/player-link.tsx'
import { Queue } from '../desk/queue.tsx'

export function WaitingWithdrawals(): ReactNode {
  const settle = api.admin.oldSite.settleWithdrawal
  return (
    <>
      <p>
        Ces demandes attendaient sur l’ancien site, et n’ont pas été déduites des soldes. Les autres
        sont dans <Link to="/admin/retraits">Retraits</Link>.
      </p>
      <Queue
        query={trpc.admin.oldSite.withdrawals.useQuery()}
        empty="Aucune demande n’attend votre décision."
      >
        {({ id, userId, name, amount, phone, reason, requestedAt, balance, held }) => (
          <Card key={id}>
            <PlayerLink id={userId} name={name} />
            <h2>{formatCdf(amount)}</h2>
            <small>
              Vers le {phone || 'numéro absent'}
              {requestedAt && `, demandé le ${formatDateTime(requestedAt)}`}
            </small>
            <Flags flags={[reason]} />
            <p>
              Solde disponible : {formatCdf(balance)}
              {held > 0 && `, et ${formatCdf(held)} en vérification`}.
            </p>
            <Actions>
              <FormButton
                label="Ouvrir le retrait"
                submitLabel="Ouvrir"
                done="Retrait ouvert"
                send={() => settle.mutate({ id, open: true })}
              >
                <p>
                  {formatCdf(amount)} quittent le solde de {name}, et le retrait rejoint ceux à
                  payer.
                </p>
              </FormButton>
              <FormButton
                label="Écarter"
                look="danger"
                submitLabel="Écarter"
                done="Demande écartée"
                send={() => settle.mutate({ id, open: false })}
              >
                <p>
                  Le solde de {name} ne change pas. Si vous aviez déjà payé cette demande,
                  ajustez-le sur sa fiche.
                </p>
              </FormButton>
            </Actions>
          </Card>
        )}
      </Queue>
    </>
  )
}
