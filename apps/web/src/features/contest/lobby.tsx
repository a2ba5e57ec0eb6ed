import { saturdayPot } from '@champion/shared/pot'
import { type ReactNode, useEffect } from 'react'
import { type Query, QueryState } from '../../api/query-state.tsx'
import { useSite } from '../../api/site.ts'
import { Notice } from '../../ui/feedback.tsx'
import { Page } from '../../ui/layout.tsx'
import { ContestCard, ContestOutline } from './contest-card.tsx'
import { ContestRules } from './contest-terms.tsx'
import { OwnResult, PastContests } from './past-contests.tsx'
import type { Board, ServerClock, Upcoming } from './use-board.ts'

interface LobbyProps {
  query: Query<Board>
  clock: ServerClock
  /** The contest whose attempt has just ended here, which the board does not know yet. */
  playedId: string | undefined
  /** Why its last question was lost, if the network was the cause. */
  note: string | undefined
  /** An attempt is running, and the board has not been reached yet. */
  isReconnecting: boolean
  isStarting: boolean
  onStart: (contestId: string) => void
}

export function Lobby({
  query,
  clock,
  playedId,
  note,
  isReconnecting,
  isStarting,
  onStart,
}: LobbyProps): ReactNode {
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

  const usualPot = saturdayPot(useSite())
  const hasPot = Boolean(upcoming[0] ? upcoming[0].pot : usualPot)
  const ownResult = query.data?.lastResult && <OwnResult result={query.data.lastResult} />
  // An old result must not push the start button of the next contest out of sight.
  const isResultFirst = !upcoming.some(({ entry }) => entry)

  return (
    <Page
      title="Concours"
      intro={`Une seule tentative, et ${hasPot ? 'une cagnotte pour les meilleurs scores' : 'le prix en entier pour chaque sans-faute'}.`}
      width="medium"
    >
      {isReconnecting && (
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
