import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useEffect } from 'react'
import { toastError } from '../api/errors.ts'
import { forOneQuestion, insist } from '../api/insist.ts'
import { QueryState } from '../api/query-state.tsx'
import { api } from '../api/trpc.ts'
import { ContestCard, ContestOutline } from '../features/contest/contest-card.tsx'
import { ContestRules } from '../features/contest/contest-terms.tsx'
import { OwnResult, PastContests } from '../features/contest/past-contests.tsx'
import { useBoard } from '../features/contest/use-board.ts'
import { TimedPlay } from '../features/play/timed-play.tsx'
import { Page } from '../ui/layout.tsx'

function Lobby({
  isStarting,
  onStart,
}: {
  isStarting: boolean
  onStart: (contestId: string) => void
}): ReactNode {
  const query = useBoard()
  // After a reload, the clock of a running attempt has not waited.
  const runningId = query.data?.upcoming.find(({ entry }) => entry?.attempt === 'running')?.id
  useEffect(() => {
    if (runningId) onStart(runningId)
  }, [runningId, onStart])

  return (
    <Page
      title="Concours"
      intro="Une seule tentative, et le prix en entier pour chaque sans-faute."
      width="medium"
    >
      {query.data || query.error ? (
        <QueryState query={query}>
          {({ now, upcoming, past: [latest] }) => (
            <>
              {latest && <OwnResult contest={latest} />}
              {upcoming.map((contest) => (
                <ContestCard
                  key={contest.id}
                  contest={contest}
                  serverTime={now}
                  isStarting={isStarting}
                  onStart={() => onStart(contest.id)}
                />
              ))}
            </>
          )}
        </QueryState>
      ) : (
        <ContestOutline />
      )}
      <ContestRules />
      <PastContests past={query.data?.past ?? []} />
    </Page>
  )
}

export default function ContestPage(): ReactNode {
  const attempt = useMutation({
    mutationFn: (contestId: string) =>
      insist(() => api.contest.start.mutate({ contestId }), forOneQuestion()),
    onError: (error) => toastError(error, 'Concours'),
    meta: { replacesScreen: true },
  })
  if (!attempt.data) return <Lobby isStarting={attempt.isPending} onStart={attempt.mutate} />
  return (
    <Page width="medium">
      <TimedPlay
        open={attempt.data}
        send={(answer) => api.contest.answer.mutate(answer)}
        onEnd={attempt.reset}
        onRefused={(error) => {
          toastError(error)
          attempt.reset()
        }}
      />
      <small>Les bonnes réponses seront dévoilées à la clôture du concours.</small>
    </Page>
  )
}
