import { formatFc } from '@champion/shared/money'
import { DEPOSIT_PROMISE_MS } from '@champion/shared/promises'
import { formatDateTime, formatLongDay } from '@champion/shared/time'
import { type ReactNode, useState } from 'react'
import { Navigate, useNavigate } from 'react-router'
import { toastError } from '../../api/errors.ts'
import { QueryState } from '../../api/query-state.tsx'
import { useMe } from '../../api/site.ts'
import { trpc } from '../../api/trpc.ts'
import { BirthDateDialog } from '../../features/account/birth-date-dialog.tsx'
import { canBeMended, type Upcoming, useBoard } from '../../features/contest/use-board.ts'
import { WalletPayment } from '../../features/wallet/wallet-payment.tsx'
import { useHost } from '../../host/use-host.ts'
import { ButtonLink } from '../../ui/button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { toast } from '../../ui/toast.tsx'
import { DepositSteps } from './deposit-steps.tsx'

function Entry({ contest, now }: { contest: Upcoming; now: string }): ReactNode {
  const { id, isWeekly, fee, prize, startsAt, entryClosesAt } = contest
  const me = useMe()
  const host = useHost()
  const navigate = useNavigate()
  const [isDeclared, setDeclared] = useState(false)
  const enter = trpc.contest.enter.useMutation({
    onSuccess() {
      toast({ title: 'Inscription confirmée !' })
      host.askToMessage()
    },
    onError: (error) => toastError(error, 'Inscription non confirmée'),
  })
  const mayBeLate = Date.parse(entryClosesAt) - Date.parse(now) < DEPOSIT_PROMISE_MS
  const deadline = isWeekly ? 'vendredi à minuit' : `le ${formatDateTime(entryClosesAt)}`
  return (
    <>
      <WalletPayment
        title={`Concours du ${formatLongDay(startsAt)}\u00a0: ${formatFc(prize)} à gagner`}
        price={fee}
        isBusy={enter.isPending || enter.isSuccess}
        onPay={() => enter.mutate({ contestId: id, expectedFee: fee, expectedPrize: prize })}
        whenShort={(missing) => (
          <>
            <Notice tone={mayBeLate ? 'warn' : 'info'}>
              {mayBeLate &&
                `Votre dépôt risque d’être crédité trop tard : la vérification peut prendre 24 h et les inscriptions ferment ${deadline}, heure de Kinshasa. `}
              Un dépôt ne réserve pas de place ; si l’inscription n’est plus possible, l’argent
              reste dans votre portefeuille.
            </Notice>
            <DepositSteps missing={missing} wish={{ kind: 'contest', id, price: fee, prize }} />
          </>
        )}
      />
      {/* Asked before any deposit, which would be of no use to someone under age. */}
      {me?.birthDate === null && !isDeclared && (
        <BirthDateDialog
          onClose={() => void navigate('/concours')}
          onDeclared={() => setDeclared(true)}
        />
      )}
    </>
  )
}

export function ContestCheckout({ id }: { id: string }): ReactNode {
  return (
    <QueryState query={useBoard()}>
      {({ upcoming, now }) => {
        const contest = upcoming.find((candidate) => candidate.id === id)
        if (contest?.entry) return <Navigate to="/concours" replace />
        if (contest && canBeMended(contest)) return <Entry contest={contest} now={now} />
        return (
          <>
            <Notice tone="warn">
              {contest?.refusal?.message ?? 'Les inscriptions à ce concours sont fermées.'}
            </Notice>
            <ButtonLink to="/entrainement" look="soft">
              S’entraîner gratuitement
            </ButtonLink>
          </>
        )
      }}
    </QueryState>
  )
}
