import { useMutation } from '@tanstack/react-query'
import { type ComponentType, type ReactNode, useEffect, useState } from 'react'
import { toastError } from '../../api/errors.ts'
import { forOneQuestion, insist } from '../../api/insist.ts'
import type { RunningPlay } from '../../api/running-play.ts'
import { playerSlot } from '../../api/storage.ts'
import { api, type Outputs } from '../../api/trpc.ts'
import { Page } from '../../ui/layout.tsx'
import { Lobby } from './lobby.tsx'
import { useBalanceAfter, useBoard, useServerClock } from './use-board.ts'

/** For a page reloaded with no network, which cannot ask. */
const hasRunningAttempt = playerSlot<boolean>('contest-attempt')

interface ContestProps {
  Play: ComponentType<RunningPlay<Outputs['contest']['answer']>>
}

export function Contest({ Play }: ContestProps): ReactNode {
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
  useBalanceAfter(query.data)

  if (!attempt.data)
    return (
      <Lobby
        query={query}
        clock={clock}
        playedId={played.id}
        note={played.note}
        isReconnecting={!isKnown && hasRunningAttempt.read() === true}
        isStarting={attempt.isPending}
        onStart={attempt.mutate}
      />
    )
  return (
    <Page width="medium">
      <Play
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
