import { formatCdf } from '@champion/shared/money'
import { formatPhone } from '@champion/shared/phone'
import { formatDateTime } from '@champion/shared/time'
import { type ReactNode, useState } from 'react'
import { formState, isTransient } from '../../api/errors.ts'
import type { Wish } from '../../api/purchase.ts'
import { QueryState } from '../../api/query-state.tsx'
import type { Me } from '../../api/site.ts'
import { trpc } from '../../api/trpc.ts'
import { useRequestId } from '../../api/use-request-id.ts'
import { PhoneInput } from '../../ui/account-fields.tsx'
import { AmountInput } from '../../ui/amount-input.tsx'
import { Button, ButtonLink } from '../../ui/button.tsx'
import { Loading, Notice } from '../../ui/feedback.tsx'
import { Form } from '../../ui/form.tsx'
import { Actions, Card } from '../../ui/layout.tsx'
import { useOnline } from '../../ui/use-online.ts'
import { WishChoice } from './deposit-form.tsx'
import type { Deposit } from './deposit-item.tsx'
import { useDeposits } from './use-deposits.ts'

interface InstantDepositProps {
  me: Me
  missing?: number
  wish?: Wish
}

function RequestForm({
  me,
  missing,
  wish,
  onAsked,
}: InstantDepositProps & { onAsked: (id: string) => void }): ReactNode {
  const { idFor, forget } = useRequestId()
  const request = trpc.wallet.requestDeposit.useMutation({
    onSuccess: ({ id }) => onAsked(id),
    onSettled: (_, error) => !(error && isTransient(error)) && forget(),
  })
  return (
    <Form
      {...formState(request)}
      look="gold"
      // After a lost reply, a draft would offer the amount that has just been paid.
      draft={false}
      submitLabel="Recevoir la demande de paiement"
      busyLabel="Envoi de la demande…"
      onSubmit={(read) => {
        const asked = {
          phone: read('phone'),
          amount: read('amount'),
          wish: read('wish') ? wish : null,
        }
        request.mutate({ ...asked, requestId: idFor(asked) })
      }}
    >
      <PhoneInput
        label="Numéro qui paie"
        defaultValue={formatPhone(me.provenPhone ?? me.phone ?? '')}
        hint="M-Pesa, Airtel Money ou Orange Money. Une demande s’affichera sur ce téléphone."
      />
      <AmountInput label="Montant" name="amount" defaultValue={missing} />
      {wish && <WishChoice wish={wish} />}
    </Form>
  )
}

function Waiting({ declaredAmount, phone, isChecked }: Deposit): ReactNode {
  const isOnline = useOnline()
  return (
    <>
      <p>
        {isChecked
          ? 'L’équipe vérifie votre paiement de'
          : 'Sur le téléphone, entrez votre code PIN pour payer'}{' '}
        <strong>{formatCdf(declaredAmount ?? 0)}</strong> avec le{' '}
        {formatPhone(phone).replace(/ /g, '\u00a0')}.
      </p>
      {isOnline ? (
        <Loading />
      ) : (
        <Notice tone="warn">Pas de réseau : le résultat s’affichera à son retour.</Notice>
      )}
      <small>
        Ne payez pas une seconde fois. Vous pouvez quitter cette page : le résultat arrivera dans
        vos messages. Sans validation, la demande s’annule d’elle-même.
      </small>
    </>
  )
}

function Outcome({ status, creditedAmount, reason, wishOutcome }: Deposit): ReactNode {
  return status === 'credited' ? (
    <Notice tone="good">
      Paiement reçu : {formatCdf(creditedAmount ?? 0)} crédités. {wishOutcome}
    </Notice>
  ) : (
    <Notice tone="bad">{reason} Réessayez, ou envoyez l’argent vous-même.</Notice>
  )
}

/** A request that is still open comes back after a reload, so that nobody pays twice. */
export function InstantDeposit(props: InstantDepositProps): ReactNode {
  const query = useDeposits()
  const [followedId, setFollowedId] = useState<string>()
  const [setAsideId, setSetAsideId] = useState<string>()
  const [latest] = query.data?.filter(({ channel }) => channel === 'pawapay') ?? []
  if (latest?.status === 'pending' && latest.id !== followedId) setFollowedId(latest.id)
  const followed = latest?.id === followedId && followedId !== setAsideId ? latest : undefined

  if (followed?.status === 'pending')
    return (
      <Card title="Validez le paiement">
        <Waiting {...followed} />
        <Button look="plain" small onClick={() => setSetAsideId(followed.id)}>
          Je me suis trompé de numéro
        </Button>
      </Card>
    )
  return (
    <Card title="Payer tout de suite">
      {followed && <Outcome {...followed} />}
      {!followed && latest?.status === 'credited' && (
        <Notice tone="good">
          Dernier paiement reçu : {formatCdf(latest.creditedAmount ?? 0)}, le{' '}
          {formatDateTime(latest.createdAt)}.
        </Notice>
      )}
      {followed?.status === 'credited' ? (
        <Actions>
          <ButtonLink to="/profil">Voir mon portefeuille</ButtonLink>
          <Button look="soft" onClick={() => setSetAsideId(followed.id)}>
            Faire un autre dépôt
          </Button>
        </Actions>
      ) : (
        <QueryState query={query}>
          {() => <RequestForm {...props} onAsked={setFollowedId} />}
        </QueryState>
      )}
    </Card>
  )
}
