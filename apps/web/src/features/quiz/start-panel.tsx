import { formatFc } from '@champion/shared/money'
import type { ReactNode } from 'react'
import { QueryState } from '../../api/query-state.tsx'
import { type Outputs, trpc } from '../../api/trpc.ts'
import { MainAction } from '../../host/main-action.tsx'
import { Button, ButtonLink } from '../../ui/button.tsx'
import { Stats } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { QuizIntro } from './quiz-intro.tsx'
import type { StartTerms } from './use-quiz.ts'

interface StartPanelProps {
  isBusy: boolean
  onStart: (terms: StartTerms) => void
  onResume: () => void
}

/** The player can mend these after tapping the button, so it stays. */
const MENDABLE = ['INSUFFICIENT_BALANCE', 'BIRTH_DATE_REQUIRED']

function Offer({
  status,
  isBusy,
  onStart,
  onResume,
}: StartPanelProps & { status: Outputs['quiz']['status'] }): ReactNode {
  const {
    freeQuizzesLeft,
    fee,
    balance,
    winsLeft,
    budgetLeft,
    refusal,
    hasRunningPlay,
    canPayInstead,
  } = status
  const isTrial = freeQuizzesLeft > 0
  const isBlocked = !hasRunningPlay && refusal !== null && !MENDABLE.includes(refusal.appCode)
  const label = hasRunningPlay
    ? 'Reprendre ma partie'
    : `Commencer le quiz (${isTrial ? 'gratuit' : formatFc(fee)})`
  return (
    <>
      <Stats
        items={[
          ['Quiz d’essai restants', freeQuizzesLeft],
          ['Prix d’une partie', formatFc(fee)],
          ['Votre solde', formatFc(balance)],
          ['Victoires restantes', winsLeft ?? 'Sans limite'],
        ]}
      />
      {budgetLeft !== null && (
        <small>Gains encore disponibles aujourd’hui : {formatFc(budgetLeft)}.</small>
      )}
      {isBlocked ? (
        <Notice tone="warn">{refusal.message}</Notice>
      ) : (
        <MainAction
          label={label}
          isBusy={isBusy}
          onPress={
            hasRunningPlay
              ? onResume
              : () => onStart({ expectedFee: isTrial ? 0 : fee, expectedReward: status.reward })
          }
        />
      )}
      {canPayInstead && (
        <Button
          look="soft"
          disabled={isBusy}
          onClick={() =>
            onStart({ expectedFee: fee, expectedReward: status.reward, skipTrial: true })
          }
        >
          Jouer une partie payante ({formatFc(fee)})
        </Button>
      )}
      <ButtonLink to="/entrainement" look={isBlocked ? 'gold' : 'plain'}>
        S’entraîner gratuitement
      </ButtonLink>
    </>
  )
}

export function StartPanel(props: StartPanelProps): ReactNode {
  // Read again after each attempt, as a refusal means that something has changed.
  const query = trpc.quiz.status.useQuery(undefined, { enabled: !props.isBusy })
  return (
    <QuizIntro reward={query.data?.reward}>
      <QueryState
        query={query}
        errorToast={['Erreur de chargement', 'Impossible de charger les données du quiz.']}
      >
        {(status) => <Offer {...props} status={status} />}
      </QueryState>
    </QuizIntro>
  )
}
