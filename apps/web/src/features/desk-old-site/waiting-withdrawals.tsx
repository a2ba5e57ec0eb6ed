import { formatFc } from '@champion/shared/money'
import { ofName } from '@champion/shared/text'
import { formatDateTime } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { api, trpc } from '../../api/trpc.ts'
import { Actions, Card } from '../../ui/layout.tsx'
import { Link } from '../../ui/navigation.tsx'
import { Flags } from '../desk/flags.tsx'
import { PlayerLink } from '../desk/player-link.tsx'
import { Queue } from '../desk/queue.tsx'

const TWIN =
  'Doublon probable : ce joueur avait une autre demande du même montant. N’en payez qu’une.'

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
        {({ id, userId, name, amount, phone, hasTwin, obstacle, requestedAt, balance }) => (
          <Card key={id}>
            <PlayerLink id={userId} name={name} />
            <h2>{formatFc(amount)}</h2>
            <small>
              Vers le {phone || 'numéro absent'}
              {requestedAt && `, demandé le ${formatDateTime(requestedAt)}`}
            </small>
            <Flags flags={hasTwin ? [TWIN] : []} />
            <p>
              Solde disponible : {formatFc(balance)}. {obstacle}
            </p>
            <Actions>
              {!obstacle && (
                <FormButton
                  label="Ouvrir le retrait"
                  submitLabel="Ouvrir"
                  done="Retrait ouvert"
                  send={() => settle.mutate({ id, open: true })}
                >
                  <p>
                    {formatFc(amount)} quittent le solde {ofName(name)}, et le retrait rejoint ceux
                    à payer.
                  </p>
                  <Flags flags={hasTwin ? [TWIN] : []} />
                </FormButton>
              )}
              <FormButton
                label="Écarter"
                look="danger"
                submitLabel="Écarter"
                done="Demande écartée"
                send={() => settle.mutate({ id, open: false })}
              >
                <p>
                  Le solde {ofName(name)} ne change pas. Si vous aviez déjà payé cette demande,
                  déduisez-la de son solde, sur sa fiche.
                </p>
              </FormButton>
            </Actions>
          </Card>
        )}
      </Queue>
    </>
  )
}
