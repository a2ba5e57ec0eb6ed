import { formatFc } from '@champion/shared/money'
import { rewardFor } from '@champion/shared/rewards'
import { type ReactNode, useEffect } from 'react'
import { QueryState } from '../../api/query-state.tsx'
import { useMe, useSite } from '../../api/site.ts'
import { type Outputs, trpc } from '../../api/trpc.ts'
import { MainAction } from '../../host/main-action.tsx'
import { useIsStakeOffered } from '../../host/use-host.ts'
import { Button, ButtonLink } from '../../ui/button.tsx'
import { Stats } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Card } from '../../ui/layout.tsx'
import { QuizIntro, QuizRules } from './quiz-intro.tsx'
import type { Quiz } from './use-quiz.ts'

type Status = Outputs['quiz']['status']

interface StartPanelProps {
  isBusy: boolean
  onStart: Quiz['start']
  onResume: () => void
}

/** The player can mend these after tapping the button, so it stays. */
const MENDABLE = ['INSUFFICIENT_BALANCE', 'BIRTH_DATE_REQUIRED']
/** These last, so the prize is not held out to whoever gets them. */
const SHUT_OUT = [
  'UNDER_AGE',
  'SELF_EXCLUDED',
  'ACCOUNT_SUSPENDED',
  'WALLET_UNAVAILABLE_IN_TELEGRAM',
]

function TrialsNotice({ freeQuizzesLeft }: Status): ReactNode {
  const notice = useMe()?.trialsNotice
  return freeQuizzesLeft === 0 && notice && <Notice>{notice}</Notice>
}

function PracticeLink({ isMain }: { isMain: boolean }): ReactNode {
  return (
    <ButtonLink to="/entrainement" look={isMain ? 'gold' : 'plain'}>
      S’entraîner gratuitement
    </ButtonLink>
  )
}

function Offer({
  status,
  isBusy,
  onStart,
  onResume,
}: StartPanelProps & { status: Status }): ReactNode {
  const { freeQuizzesLeft, fee, reward, budgetLeft, refusal, hasRunningPlay } = status
  const isTrial = freeQuizzesLeft > 0
  const isBlocked = !hasRunningPlay && refusal !== null && !MENDABLE.includes(refusal.appCode)
  const price: [string, string][] = useIsStakeOffered()
    ? [['Prix d’une partie', formatFc(fee)]]
    : []
  const start = (): void =>
    onStart({ expectedFee: isTrial ? 0 : fee, expectedReward: reward }, status)
  return (
    <QuizIntro reward={reward}>
      <Stats
        items={[
          ['Quiz d’essai restants', freeQuizzesLeft],
          ...price,
          ['Votre solde', formatFc(status.balance)],
          ['Victoires restantes', status.winsLeft ?? 'Sans limite'],
        ]}
      />
      {budgetLeft !== null && (
        <small>Gains encore disponibles aujourd’hui : {formatFc(budgetLeft)}.</small>
      )}
      {hasRunningPlay && (
        <Notice tone="warn">
          Une partie est en cours : le chrono de sa question ne s’arrête pas.
        </Notice>
      )}
      {isBlocked ? (
        <Notice tone="warn">{refusal.message}</Notice>
      ) : (
        <MainAction
          label={
            hasRunningPlay
              ? 'Reprendre ma partie'
              : `Commencer le quiz (${isTrial ? 'gratuit' : formatFc(fee)})`
          }
          isBusy={isBusy}
          onPress={hasRunningPlay ? onResume : start}
        />
      )}
      {status.canPayInstead && (
        <Button
          look="soft"
          disabled={isBusy}
          onClick={() =>
            onStart({ expectedFee: fee, expectedReward: status.paidReward, skipTrial: true })
          }
        >
          Jouer une partie payante ({formatFc(fee)})
        </Button>
      )}
      <PracticeLink isMain={isBlocked} />
      <TrialsNotice {...status} />
    </QuizIntro>
  )
}

/** The player's status is the newer, so a difference means that the settings have changed. */
function useSettingsInStep(status: Status | undefined): void {
  const settings = useSite()
  const { site } = trpc.useUtils()
  const isStale =
    status &&
    (status.fee !== settings.quizFee ||
      status.paidReward !== settings.quizReward ||
      status.reward !== rewardFor(settings, status.freeQuizzesLeft > 0))
  useEffect(() => {
    if (isStale) void site.info.invalidate()
  }, [isStale, site])
}

export function StartPanel(props: StartPanelProps): ReactNode {
  // Read again after each attempt, as a refusal means that something has changed.
  const query = trpc.quiz.status.useQuery(undefined, { enabled: !props.isBusy })
  useSettingsInStep(query.data)
  return (
    <>
      {!query.data && <h1>Quiz</h1>}
      <QueryState
        query={query}
        errorToast={['Erreur de chargement', 'Impossible de charger les données du quiz.']}
      >
        {(status) =>
          status.refusal && !status.hasRunningPlay && SHUT_OUT.includes(status.refusal.appCode) ? (
            <Card hero>
              <h1>Continuez à l’entraînement</h1>
              <Notice tone="warn">
                {status.refusal.appCode === 'WALLET_UNAVAILABLE_IN_TELEGRAM'
                  ? 'Vous n’avez plus d’essai gratuit, et les parties payantes ne sont pas proposées dans Telegram.'
                  : status.refusal.message}
              </Notice>
              <PracticeLink isMain />
              <TrialsNotice {...status} />
            </Card>
          ) : (
            <>
              <Offer {...props} status={status} />
              <QuizRules fee={status.fee} />
            </>
          )
        }
      </QueryState>
    </>
  )
}
