import { countOf } from '@champion/shared/text'
import { formatDate } from '@champion/shared/time'
import { Award, Crown, Medal, Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import { useOfflineCopy } from '../../api/offline-copy.ts'
import { QueryState } from '../../api/query-state.tsx'
import { type Outputs, trpc } from '../../api/trpc.ts'
import { ButtonLink } from '../../ui/button.tsx'
import { classNames } from '../../ui/class-names.ts'
import { Empty, Notice } from '../../ui/feedback.tsx'
import styles from './ranking-list.module.css'

const PODIUM = [
  [Crown, styles.first],
  [Medal, styles.second],
  [Award, styles.third],
] as const

function RankingRow({
  rank,
  name,
  points,
  scoredAt,
  isMe,
}: Outputs['ranking']['list']['rows'][number]): ReactNode {
  const [Icon, medal] = PODIUM[rank - 1] ?? []
  return (
    <li className={classNames(styles.row, medal, isMe && styles.mine)}>
      <span className={styles.rank}>
        {Icon && <Icon />}
        <span className={Icon && 'visually-hidden'}>{rank}</span>
      </span>
      <span className={styles.name}>
        <strong>
          {name}
          {isMe && ' (vous)'}
        </strong>
        <small>{formatDate(scoredAt)}</small>
      </span>
      <strong className={styles.points}>{countOf(points, 'point')}</strong>
    </li>
  )
}

export function RankingList({ period }: { period: 'week' | 'all' }): ReactNode {
  const query = useOfflineCopy(`ranking-${period}`, trpc.ranking.list.useQuery({ period }))
  return (
    <QueryState query={query}>
      {({ rows, me }) => (
        <>
          {query.isCopy && (
            <Notice tone="warn">Voici le dernier classement enregistré sur ce téléphone.</Notice>
          )}
          {me && (
            <Notice>
              Votre rang : <strong>{me.rank === 1 ? '1er' : `${me.rank}e`}</strong>, avec{' '}
              {countOf(me.points, 'point')}.
            </Notice>
          )}
          {rows.length === 0 ? (
            <Empty icon={Trophy}>
              <p>Le classement est vide</p>
              <ButtonLink to="/quiz">Prendre la première place</ButtonLink>
            </Empty>
          ) : (
            <ol className={styles.list}>
              {rows.map((row, index) => (
                <RankingRow key={index} {...row} />
              ))}
            </ol>
          )}
        </>
      )}
    </QueryState>
  )
}
