import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useEffect, useState } from 'react'
import { toastError } from '../api/errors.ts'
import { forOneQuestion, insist } from '../api/insist.ts'
import { type Query, QueryState } from '../api/query-state.tsx'
import { api } from '../api/trpc.ts'
import { ContestCard, ContestOutline } from '../features/contest/contest-card.tsx'
import { ContestRules } from '../features/contest/contest-terms.tsx'
import { OwnResult, PastContests } from '../features/contest/past-contests.tsx'
import {
  type Board,
  type ServerClock,
  type Upcoming,
  useBoard,
  useServerClock,
} from '../features/contest/use-board.ts'
import { TimedPlay } from '../features/play/timed-play.tsx'
import { Page } from '../ui/layout.tsx'

interface LobbyProps {
  query: Query<Board>
  clock: ServerClock
  /** The contest whose attempt has just ended here, which the board does not know yet. */
  playedId: string | undefined
  isStarting: boolean
  onStart: (contestId: string) => void
}

function Lobby({ query, clock, playedId, isStarting, onStart }: LobbyProps): ReactNode {
  const upcoming = (query.data?.upcoming ?? []).map((contest): Upcoming =>
    contest.id === playedId && contest.entry
      ? { ...contest, entry: { ...contest.entry, attempt: 'played' } }
      : contest,
  )
  // After a reload, the clock of a running attempt has not waited.
  const runningId = upcoming.find(({ entry }) => entry?.attempt === 'running')?.id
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
          {({ past: [latest] }) => (
            <>
              {latest && <OwnResult contest={latest} />}
              {upcoming.map((contest) => (
                <ContestCard
                  key={contest.id}
                  contest={contest}
                  clock={clock}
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
  // Kept through the attempt, so that a crowd that finishes together does not ask for it again.
  const query = useBoard()
  const clock = useServerClock(query.data?.now)
  const [playedId, setPlayedId] = useState<string>()
  const attempt = useMutation({
    mutationFn: (contestId: string) =>
      insist(() => api.contest.start.mutate({ contestId }), forOneQuestion()),
    onError: (error) => toastError(error, 'Concours'),
    meta: { replacesScreen: true },
  })
  if (!attempt.data)
    return (
      <Lobby
        query={query}
        clock={clock}
        playedId={playedId}
        isStarting={attempt.isPending}
        onStart={attempt.mutate}
      />
    )
  return (
    <Page width="medium">
      <TimedPlay
        open={attempt.data}
        send={(answer) => api.contest.answer.mutate(answer)}
        onEnd={() => {
          setPlayedId(attempt.variables)
          attempt.reset()
        }}
        onRefused={(error) => {
          toastError(error)
          query.refetch()
          attempt.reset()
        }}
      />
      <small>Les bonnes réponses seront dévoilées à la clôture du concours.</small>
    </Page>
  )
}
