import { Award, Crown, Medal } from 'lucide-react'
import type { ReactNode } from 'react'
import { ReportName } from '../../api/report-name.tsx'
import type { Inputs } from '../../api/trpc.ts'
import { Avatar } from '../../ui/avatar.tsx'
import { classNames } from '../../ui/class-names.ts'
import { Notice } from '../../ui/feedback.tsx'
import type { Children } from '../../ui/layout.tsx'
import styles from './ranking-list.module.css'

const PODIUM = [
  [Crown, styles.first],
  [Medal, styles.second],
  [Award, styles.third],
] as const

interface StandingRowProps {
  rank: number
  name: string
  detail?: ReactNode
  score: string
  avatar?: number
  /** Follows the name of the reader's own row. */
  mark?: string | false
  /** What reporting its name is about. */
  subject?: Inputs['names']['report']
}

export function StandingRow({
  rank,
  name,
  detail,
  score,
  avatar,
  mark,
  subject,
}: StandingRowProps): ReactNode {
  const [Icon, medal] = PODIUM[rank - 1] ?? []
  return (
    <li className={classNames(styles.row, medal, mark && styles.mine)}>
      <span className={styles.rank}>
        {Icon && <Icon />}
        <span className={Icon && 'visually-hidden'}>{rank}</span>
      </span>
      {avatar !== undefined && <Avatar index={avatar} size={40} />}
      <span className={styles.name}>
        <strong>
          {name}
          {mark && ` (${mark})`}
        </strong>
        {detail && <small>{detail}</small>}
      </span>
      <strong className={styles.points}>{score}</strong>
      {subject && !mark && <ReportName name={name} subject={subject} />}
    </li>
  )
}

export function Standings({ children }: Children): ReactNode {
  return <ol className={styles.list}>{children}</ol>
}

export const ordinal = (rank: number): string => (rank === 1 ? '1er' : `${rank}e`)

export function SavedCopyNotice(): ReactNode {
  return <Notice tone="warn">Voici le dernier classement enregistré sur ce téléphone.</Notice>
}
