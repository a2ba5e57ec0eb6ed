import { formatCdf } from '@champion/shared/money'
import { formatPhone } from '@champion/shared/phone'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { useSite } from '../../api/site.ts'
import { api, type Outputs } from '../../api/trpc.ts'
import { Notice } from '../../ui/feedback.tsx'
import { Input } from '../../ui/fields.tsx'
import { Actions } from '../../ui/layout.tsx'
import { ActionButton } from '../desk/action-button.tsx'
import { CheckedButton } from '../desk/checked-button.tsx'
import { Flags } from '../desk/flags.tsx'

export type Withdrawal = Outputs['admin']['withdrawals']['list'][number]

export function WithdrawalSteps({
  id,
  status,
  isMine,
  holder,
  adminName,
  amount,
  phone,
  flags,
  provider,
  offeredReference,
}: Withdrawal): ReactNode {
  const { claim, release, referenceUse, markPaid, reject, send } = api.admin.withdrawals
  const isClaimed = status === 'claimed'
  const canSend =
    useSite().hasPawapay && provider !== 'doubtful' && !offeredReference && (!isClaimed || isMine)
  if (provider === 'pending')
    return (
      <Notice>Confié à pawaPay. Ne le payez pas à la main : sa réponse s’affichera ici.</Notice>
    )
  return (
    <>
      {isClaimed && (
        <Notice>
          {isMine
            ? 'Ce retrait est à vous : envoyez l’argent, puis marquez-le payé.'
            : `Pris en charge par ${adminName}.`}
        </Notice>
      )}
      {isClaimed && offeredReference && (
        <Notice tone="good">Un SMS montre cet envoi, avec la référence {offeredReference}.</Notice>
      )}
      <Actions>
        {canSend && (
          <FormButton
            label="Payer par pawaPay"
            look={isClaimed ? 'soft' : 'primary'}
            submitLabel={`Envoyer ${formatCdf(amount)}`}
            done="Retrait confié à pawaPay"
            send={() => send.mutate({ id })}
          >
            <p>
              {formatCdf(amount)} partiront vers le {formatPhone(phone)}. C’est définitif.
              {isClaimed && ' Assurez-vous de ne pas les avoir déjà envoyés à la main.'}
            </p>
            <Flags flags={flags} />
          </FormButton>
        )}
        {!isClaimed && (
          <ActionButton
            label="Prendre en charge"
            look={canSend ? 'soft' : 'primary'}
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
              defaultValue={offeredReference ?? ''}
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
