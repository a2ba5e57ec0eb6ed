import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useEffect, useState } from 'react'
import { toastError } from '../api/errors.ts'
import { forOneQuestion, insist } from '../api/insist.ts'
import { type Query, QueryState } from '../api/query-state.tsx'
import { playerSlot } from '../api/storage.ts'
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
import { Notice } from '../ui/feedback.tsx'
import { Page } from '../ui/layout.tsx'

/** For a page reloaded with no network, which cannot ask. */
const hasRunningAttempt = playerSlot<boolean>('contest-attempt')

interface LobbyProps {
  query: Query<Board>
  clock: ServerClock
  /** The contest whose attempt has just ended here, which the board does not know yet. */
  playedId: string | undefined
  /** Why its last question was lost, if the network was the cause. */
  note: string | undefined
  isStarting: boolean
  onStart: (contestId: string) => void
}

function Lobby({ query, clock, playedId, note, isStarting, onStart }: LobbyProps): ReactNode {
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

  const ownResult = query.data?.lastResult && <OwnResult result={query.data.lastResult} />
  // An old result must not push the start button of the next contest out of sight.
  const isResultFirst = !upcoming.some(({ entry }) => entry)

  return (
    <Page
      title="Concours"
      intro="Une seule tentative, et le prix en entier pour chaque sans-faute."
      width="medium"
    >
      {!query.data && hasRunningAttempt.read() && (
        <Notice tone="warn">
          Votre tentative est en cours. Elle reprendra ici dès que le réseau le permettra.
        </Notice>
      )}
      {query.data || query.error ? (
        <QueryState query={query}>
          {({ cancelled, lastResult }) => (
            <>
              {note && <Notice tone="warn">{note}</Notice>}
              {isResultFirst && ownResult}
              {cancelled
                .filter(({ name }) => !(lastResult?.isCancelled && lastResult.name === name))
                .map(({ id, name }) => (
                  <Notice key={id} tone="warn">
                    Le {name} est annulé. Ses inscrits sont remboursés.
                  </Notice>
                ))}
              {upcoming.map((contest) => (
                <ContestCard
                  key={contest.id}
                  contest={contest}
                  clock={clock}
                  isStarting={isStarting}
                  onStart={() => onStart(contest.id)}
                />
              ))}
              {!isResultFirst && ownResult}
            </>
          )}
        </QueryState>
      ) : (
        <ContestOutline />
      )}
      <ContestRules />
      {query.data && <PastContests {...query.data} />}
    </Page>
  )
}

export default function ContestPage(): ReactNode {
  // Kept through the attempt, so that a crowd that finishes together does not ask for it again.
  const query = useBoard()
  const clock = useServerClock(query.data?.now)
  const [played, setPlayed] = useState<{ id?: string; note?: string }>({})
  const attempt = useMutation({
    mutationFn: (contestId: string) =>
      insist(() => api.contest.start.mutate({ contestId }), forOneQuestion()),
    onError: (error) => toastError(error, 'Concours'),
    meta: { replacesScreen: true },
  })
  const isPlaying = attempt.data !== undefined
  const isKnown = query.data !== undefined
  useEffect(() => {
    if (isPlaying) hasRunningAttempt.write(true)
    else if (isKnown) hasRunningAttempt.clear()
  }, [isPlaying, isKnown])

  if (!attempt.data)
    return (
      <Lobby
        query={query}
        clock={clock}
        playedId={played.id}
        note={played.note}
        isStarting={attempt.isPending}
        onStart={attempt.mutate}
      />
    )
  return (
    <Page width="medium">
      <TimedPlay
        open={attempt.data}
        send={(answer) => api.contest.answer.mutate(answer)}
        onEnd={(_reply, note) => {
          setPlayed({ id: attempt.variables, note })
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
