import { formatFc } from '@champion/shared/money'
import { describePot } from '@champion/shared/pot'
import { DEPOSIT_PROMISE_MS } from '@champion/shared/promises'
import { ageOn, dayOf, formatDateTime, formatLongDay } from '@champion/shared/time'
import type { ComponentType, ReactNode } from 'react'
import { toastError } from '../../api/errors.ts'
import type { Purchase } from '../../api/purchase.ts'
import { QueryState } from '../../api/query-state.tsx'
import { useSite } from '../../api/site.ts'
import { trpc } from '../../api/trpc.ts'
import { useHost, useIsWalletOffered } from '../../host/use-host.ts'
import { ButtonLink } from '../../ui/button.tsx'
import type { Closable } from '../../ui/dialog.tsx'
import { Loading, Notice } from '../../ui/feedback.tsx'
import type { Children } from '../../ui/layout.tsx'
import { Navigate, navigate } from '../../ui/navigation.tsx'
import { toast } from '../../ui/toast.tsx'
import { canBeMended, type Upcoming, useBoard } from './use-board.ts'

interface ContestCheckoutProps {
  id: string
  Payment: ComponentType<Purchase>
  BirthDateDialog: ComponentType<Closable & { onDeclared: () => void }>
}

interface EntryProps extends Pick<ContestCheckoutProps, 'Payment'> {
  contest: Upcoming
  now: string
}

function Entry({ contest, now, Payment }: EntryProps): ReactNode {
  const { id, isWeekly, fee, prize, pot, startsAt, entryClosesAt } = contest
  const host = useHost()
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
      {pot && <Notice>{describePot(pot)}</Notice>}
      <Payment
        wish={{ kind: 'contest', id, price: fee, ...(pot ? { pot } : { prize }) }}
        title={`Concours du ${formatLongDay(startsAt)}\u00a0: ${pot ? 'une cagnotte à partager' : `${formatFc(prize)} à gagner`}`}
        isBusy={enter.isPending || enter.isSuccess}
        onPay={() =>
          enter.mutate({
            contestId: id,
            expectedFee: fee,
            ...(pot ? { expectedPot: pot } : { expectedPrize: prize }),
          })
        }
        depositNote={
          <Notice tone={mayBeLate ? 'warn' : 'info'}>
            {mayBeLate &&
              `Votre dépôt risque d’être crédité trop tard : la vérification peut prendre 24 h et les inscriptions ferment ${deadline}, heure de Kinshasa. `}
            Un dépôt ne réserve pas de place ; si l’inscription n’est plus possible, l’argent reste
            dans votre portefeuille.
          </Notice>
        }
      />
    </>
  )
}

/** The birth date comes before any deposit step, which would be of no use to someone under age. */
function OnceOfAge({
  now,
  BirthDateDialog,
  children,
}: Children & Pick<ContestCheckoutProps, 'BirthDateDialog'> & { now: string }): ReactNode {
  const { minimumAge } = useSite()
  const profile = trpc.account.me.useQuery()
  return (
    <QueryState query={profile}>
      {({ birthDate }) => {
        if (!birthDate)
          return (
            <BirthDateDialog
              onClose={() => navigate('/concours', { replace: true })}
              onDeclared={() => void profile.refetch()}
            />
          )
        // Under age, the board's refusal is on its way.
        return ageOn(dayOf(new Date(now)), birthDate) >= minimumAge ? children : <Loading />
      }}
    </QueryState>
  )
}

export function ContestCheckout({ id, Payment, BirthDateDialog }: ContestCheckoutProps): ReactNode {
  const isWalletOffered = useIsWalletOffered()
  return (
    <QueryState query={useBoard()}>
      {({ upcoming, now }) => {
        const contest = upcoming.find((candidate) => candidate.id === id)
        if (contest?.entry) return <Navigate to="/concours" />
        if (contest && isWalletOffered && canBeMended(contest))
          return (
            <OnceOfAge now={now} BirthDateDialog={BirthDateDialog}>
              <Entry contest={contest} now={now} Payment={Payment} />
            </OnceOfAge>
          )
        const refusal = isWalletOffered
          ? contest?.refusal?.message
          : 'Les inscriptions au concours ne sont pas proposées dans Telegram.'
        return (
          <>
            <Notice tone="warn">{refusal ?? 'Les inscriptions à ce concours sont fermées.'}</Notice>
            <ButtonLink to="/entrainement" look="soft">
              S’entraîner gratuitement
            </ButtonLink>
          </>
        )
      }}
    </QueryState>
  )
}
