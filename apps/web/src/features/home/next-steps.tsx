import { formatLongDay, formatTime } from '@champion/shared/time'
import { Play, Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import { trpc } from '../../api/trpc.ts'
import { useIsStakeOffered } from '../../host/use-host.ts'
import { Tile } from '../../ui/tile.tsx'

export function ResumeTile(): ReactNode {
  const { data } = trpc.quiz.status.useQuery()
  return (
    data?.hasRunningPlay && (
      <Tile
        to="/quiz"
        icon={Play}
        tone="good"
        title="Reprendre ma partie"
        text="Une partie est en cours"
      />
    )
  )
}

export function ContestTile(): ReactNode {
  const [next] = trpc.contest.board.useQuery().data?.upcoming ?? []
  if (!useIsStakeOffered() && !next?.entry && next?.fee !== 0) return null
  const when = next && `${formatLongDay(next.startsAt)} à ${formatTime(next.startsAt)} (Kinshasa)`
  const text =
    next?.phase === 'running'
      ? 'Le concours est en cours !'
      : next?.entry
        ? `Inscription confirmée : ${when}`
        : when
          ? `Le ${when}`
          : 'Chaque samedi'
  return <Tile to="/concours" icon={Trophy} tone="warn" title="Prochain concours" text={text} />
}
