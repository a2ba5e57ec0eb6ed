import { LEAGUES } from '@champion/shared/progress'
import { formatDuration } from '@champion/shared/time'
import { Shield } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useOfflineCopy } from '../../api/offline-copy.ts'
import { QueryState } from '../../api/query-state.tsx'
import { useIsPlayer } from '../../api/session.ts'
import { type Outputs, trpc } from '../../api/trpc.ts'
import { ButtonLink } from '../../ui/button.tsx'
import { Empty } from '../../ui/feedback.tsx'
import { Card, Disclosure } from '../../ui/layout.tsx'
import styles from './ranking-list.module.css'
import { ordinal, SavedCopyNotice, StandingRow, Standings } from './standing-row.tsx'

type League = Outputs['league']['mine']

const TIER_COLOURS = ['#e8935a', '#6d9bff', '#cdd8e8', '#ffc933', '#9ff3ff']
const MOVES = ['↓ Descend', null, '↑ Monte']

function Banner({ tier, endsAt, lastWeek }: League): ReactNode {
  const [now] = useState(Date.now)
  return (
    <Card hero centered>
      <div className={styles.tiers}>
        {TIER_COLOURS.map((colour, index) => (
          <Shield
            key={colour}
            size={index === tier ? 72 : 34}
            stroke={colour}
            fill={index <= tier ? colour : 'none'}
            strokeWidth={1.5}
          />
        ))}
      </div>
      <h2>Ligue {LEAGUES[tier]}</h2>
      <small>
        Fin dimanche à minuit, dans {formatDuration(Date.parse(endsAt) - now)}.
        {lastWeek && ` Semaine passée : ${ordinal(lastWeek.rank)}.`}
      </small>
    </Card>
  )
}

function JoinPrompt(): ReactNode {
  return (
    <Empty>
      <p>Gagnez vos premiers XP de la semaine pour entrer dans une ligue de 30 joueurs.</p>
      <ButtonLink to="/entrainement" look="gold">
        Choisir une matière
      </ButtonLink>
    </Empty>
  )
}

export function MyLeague(): ReactNode {
  const isPlayer = useIsPlayer()
  const query = useOfflineCopy(
    'league',
    trpc.league.mine.useQuery(undefined, { enabled: isPlayer }),
  )
  if (!isPlayer) return <JoinPrompt />
  return (
    <QueryState query={query}>
      {(league) => (
        <>
          {query.isCopy && <SavedCopyNotice />}
          <Banner {...league} />
          {league.rows.length === 0 ? (
            <JoinPrompt />
          ) : (
            <Standings>
              {league.rows.map(({ playerId, rank, name, avatar, xp, school, move, isMe }) => (
                <StandingRow
                  key={playerId}
                  {...{ rank, name, avatar }}
                  detail={[MOVES[move + 1], school].filter(Boolean).join(' · ')}
                  score={`${xp} XP`}
                  mark={isMe && 'vous'}
                  subject={{ kind: 'player', id: playerId }}
                />
              ))}
            </Standings>
          )}
          <Disclosure summary="Comment ça marche ?">
            <p>
              Chaque dimanche soir, sur 30 joueurs, les 7 premiers montent d’une ligue et les 5
              derniers descendent. Une semaine sans jouer ne fait pas descendre.
            </p>
          </Disclosure>
        </>
      )}
    </QueryState>
  )
}
