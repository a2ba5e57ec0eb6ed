import { QUESTIONS_PER_PLAY } from '@champion/shared/play'
import { countOf } from '@champion/shared/text'
import { Flame, RotateCcw } from 'lucide-react'
import type { ReactNode } from 'react'
import { useIsPlayer } from '../../api/session.ts'
import { trpc } from '../../api/trpc.ts'
import { Tile } from '../../ui/tile.tsx'

export function TodayTiles(): ReactNode {
  const isPlayer = useIsPlayer()
  const { data: today } = trpc.practice.today.useQuery(undefined, { enabled: isPlayer })
  const isDone = today?.choices.length === QUESTIONS_PER_PLAY
  const streak = today?.streak ? ` · série de ${countOf(today.streak, 'jour')}` : ''
  const due =
    today &&
    (today.due > 0
      ? `${countOf(today.due, 'question')} à revoir aujourd’hui`
      : 'Rien à revoir aujourd’hui')
  return (
    <>
      <Tile
        to="/defi"
        icon={Flame}
        tone={isDone ? 'good' : 'warn'}
        title="Défi du jour"
        text={(isDone ? 'Relevé !' : 'Cinq questions, les mêmes pour tous') + streak}
      />
      {isPlayer && (
        <Tile
          to="/revision"
          icon={RotateCcw}
          title="Réviser mes erreurs"
          text={due ?? 'Les questions manquées reviennent'}
        />
      )}
    </>
  )
}
